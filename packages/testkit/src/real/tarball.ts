import { existsSync, readdirSync } from 'node:fs'
import path from 'node:path'

export const BUNDLE = 'dsh-lean-loop'
export const OFFLOAD = '@dsh-lean-loop/context-offload'

export const CHECKOUT = path.resolve(import.meta.dirname, '../../../..')

/** The path of a package's tarball, as `pnpm tarballs` last wrote it. */
export function tarball(name: string): string {
  const artifacts = path.join(CHECKOUT, '.artifacts')
  const pattern = new RegExp(`^${name.replace('@', '').replace('/', '-')}-\\d.*\\.tgz$`)
  const file = existsSync(artifacts) && readdirSync(artifacts).find((entry) => pattern.test(entry))
  if (!file) throw new Error(`there is no tarball of ${name}: run npx pnpm@12 tarballs`)
  return path.join(artifacts, file)
}
