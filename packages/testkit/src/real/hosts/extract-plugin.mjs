// Runs inside the wheel's executable, which strips no types and whose virtual file system has no `cp`.
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import path from 'node:path'

export function apply(_ctx, { modules }) {
  const packed = path.resolve(process.argv[1], '../node_modules')
  const pending = ['.']
  for (const entry of pending) {
    const [source, target] = [path.join(packed, entry), path.join(modules, entry)]
    if (statSync(source).isDirectory()) {
      mkdirSync(target, { recursive: true })
      pending.push(...readdirSync(source).map((name) => path.join(entry, name)))
    } else {
      writeFileSync(target, readFileSync(source))
    }
  }
  process.exit(0)
}
