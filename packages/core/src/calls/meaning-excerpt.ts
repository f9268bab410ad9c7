import { linesAskedFor } from '../host/tool-names.ts'
import { asText } from '../text.ts'
import type { Call } from '../types.ts'
import { joinPath } from './file-id.ts'
import { parametersOf } from './powershell-names.ts'
import { commandsOf, shellScript } from './shell.ts'
import type { SimpleCommand } from './shell-command.ts'
import { MOVERS } from './shell-programs.ts'

/** The lines of one file that a call asks to see. */
export interface Excerpt extends Lines {
  readonly path: string
}

interface Lines {
  /** From 1. */
  readonly first: number
  /** `Infinity` for the end of the file. */
  readonly last: number
  readonly numbered?: boolean
}

/** For each program that pages a text, the options with which it does nothing else. */
const PAGERS: ReadonlyMap<string, RegExp> = new Map([
  ['awk', /^NR ?>= ?(?<first>\d+) ?&& ?NR ?<= ?(?<last>\d+)$/],
  ['cat', /^(?<numbered>-n)?$/],
  ['head', /^-(?:n ?)?(?<last>\d+)$/],
  ['nl', /^(?<numbered>-ba)$/],
  ['sed', /^-n (?<first>\d+),(?:(?<last>\d+)|\$)p$/],
  ['tail', /^-n ?\+(?<first>\d+)$/],
])

/** Undefined unless all that the call does is to show one stretch of one file. */
export function excerptOf(call: Call): Excerpt | undefined {
  if (shellScript(call) !== undefined) return excerptOfPipeline(commandsOf(call), asText(call.args.workdir))
  const [path] = call.meaning.paths
  const lines = linesAskedFor(call.name, call.args)
  return path && lines ? { path, ...lines, numbered: true } : undefined
}

function excerptOfPipeline(commands: readonly SimpleCommand[], workdir = ''): Excerpt | undefined {
  const stages = commands.filter(({ program }) => !MOVERS.has(program))
  const [source] = stages
  const plain = stages.every(
    (stage, i) =>
      stage.literal && !stage.conditional && stage.outputs.length === 0 && stage.pipedFrom === stages[i - 1],
  )
  if (!plain || source?.directory === undefined) return undefined
  const file = source.program === 'get-content' ? parametersOf(source, ['path']).get('path') : source.args.at(-1)
  if (!file || /^[~-]|\n/.test(file)) return undefined

  let shown: Lines = { first: 1, last: Infinity, numbered: false }
  for (const stage of stages) {
    const kept =
      keptByCmdlet(stage) ?? keptByPager(stage.program, stage === source ? stage.args.slice(0, -1) : stage.args)
    if (!kept) return undefined
    // A later stage counts from the first line that reaches it.
    const skipped = shown.first - 1
    const numbered = shown.numbered || kept.numbered
    shown = { first: skipped + kept.first, last: Math.min(shown.last, skipped + kept.last), numbered }
  }
  return { path: joinPath(joinPath(workdir, source.directory), file), ...shown }
}

function keptByPager(program: string, options: readonly string[]): Lines | undefined {
  const { groups } = PAGERS.get(program)?.exec(options.join(' ')) ?? {}
  return (
    groups && {
      first: Number(groups.first ?? 1),
      last: Number(groups.last ?? Infinity),
      numbered: Boolean(groups.numbered),
    }
  )
}

function keptByCmdlet(command: SimpleCommand): Lines | undefined {
  const reads = command.program === 'get-content'
  if (!reads && command.program !== 'select-object') return undefined
  const parameters = Object.fromEntries(parametersOf(command, [reads ? 'path' : 'property']))
  const { path: _path, skip = 0, first, head, totalcount, ...others } = parameters
  const lines = { first: Number(skip) + 1, last: Number(skip) + Number(first ?? head ?? totalcount ?? Infinity) }
  return Object.keys(others).length === 0 && lines.first <= lines.last ? lines : undefined
}
