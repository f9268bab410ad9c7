import { programOf, type SimpleCommand } from './shell-command.ts'

const ALIASES = new Map(
  Object.entries({
    'add-content': 'ac',
    'clear-content': 'clc',
    'compare-object': 'compare diff',
    'copy-item': 'copy cp cpi',
    'foreach-object': '% foreach',
    'format-list': 'fl',
    'format-table': 'ft',
    'get-childitem': 'dir gci ls',
    'get-command': 'gcm',
    'get-content': 'cat gc type',
    'get-item': 'gi',
    'get-location': 'gl pwd',
    'get-member': 'gm',
    'get-process': 'gps ps',
    'group-object': 'group',
    'invoke-restmethod': 'irm',
    'invoke-webrequest': 'iwr',
    'measure-object': 'measure',
    'move-item': 'mi move mv',
    'new-item': 'ni',
    'pop-location': 'popd',
    'push-location': 'pushd',
    'remove-item': 'del erase rd ri rm rmdir',
    'rename-item': 'ren rni',
    'select-object': 'select',
    'select-string': 'sls',
    'set-content': 'sc',
    'set-location': 'cd chdir sl',
    'sort-object': 'sort',
    'start-sleep': 'sleep',
    'tee-object': 'tee',
    'where-object': '? where',
    'write-output': 'echo write',
  }).flatMap(([cmdlet, aliases]) => aliases.split(' ').map((alias) => [alias, cmdlet] as const)),
)

/** Parameters that take no value. */
const SWITCHES =
  'append asbytestream confirm force noclobber nonewline passthru raw recurse simplematch verbose wait whatif'.split(
    ' ',
  )
const PATHS = ['path', 'filepath', 'literalpath']
const PARAMETER = /^-([a-z]+)(?::(.*))?$/is

export const cmdletOf = (word: string): string => ALIASES.get(word.toLowerCase()) ?? programOf(word)

/**
 * A cmdlet's arguments by their parameters' names, in lower case. Arguments without a name go to `positional` in order.
 * `-FilePath` and `-LiteralPath` count as `path`, and a switch has the empty value.
 */
export function parametersOf({ args }: SimpleCommand, positional: readonly string[]): Map<string, string> {
  const bound = new Map<string, string>()
  const unnamed: string[] = []
  const known = [...positional, ...PATHS, ...SWITCHES]
  const rest = args.values()
  for (const arg of rest) {
    const [, typed, attached] = PARAMETER.exec(arg) ?? []
    if (typed === undefined) {
      unnamed.push(arg)
      continue
    }
    const start = typed.toLowerCase()
    const name = known.find((each) => each.startsWith(start)) ?? start
    if (!SWITCHES.includes(name)) bound.set(PATHS.includes(name) ? 'path' : name, attached || (rest.next().value ?? ''))
    else if (attached?.toLowerCase() !== '$false') bound.set(name, '')
  }
  for (const name of positional) {
    const value = bound.get(name) ?? unnamed.shift()
    if (value !== undefined) bound.set(name, value)
  }
  return bound
}
