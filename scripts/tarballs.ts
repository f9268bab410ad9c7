// Packs each publishable package into `.artifacts/`. pnpm puts the workspace's LICENSE into every tarball.
import { rm } from 'node:fs/promises'
import path from 'node:path'
import { execa } from 'execa'

interface Packed {
  name: string
  filename: string
  files: { path: string }[]
}

const root = path.resolve(import.meta.dirname, '..')
const artifacts = path.join(root, '.artifacts')
const publishable = ['./packages/*', '!@dsh-lean-loop/testkit', '!@dsh-lean-loop/web-ui'].flatMap((filter) => [
  '--filter',
  filter,
])

await rm(artifacts, { recursive: true, force: true })
// `prepack` is for installs from git. Here the build has run already.
const pack = ['pack', '--config.ignore-scripts=true', '--json', '--pack-destination', artifacts]
const { stdout } = await execa('pnpm', [...publishable, ...pack], { cwd: root, stderr: 'inherit' })

for (const { name, filename, files } of JSON.parse(stdout) as Packed[]) {
  const missing = ['LICENSE', 'dist/'].find((needed) => !files.some((file) => file.path.startsWith(needed)))
  if (missing) throw new Error(`the tarball of ${name} has no ${missing}`)
  console.error(path.relative(root, filename))
}
