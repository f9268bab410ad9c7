import { isDeepStrictEqual } from 'node:util'
import { section } from '@dsh-lean-loop/core'
import * as offload from 'dsh-lean-loop/offload'
import * as policy from 'dsh-lean-loop/policy'
import { z } from 'zod'
import { Expression } from '../yaml-file.ts'
import type { Composition } from './compose.ts'
import {
  activeRows,
  configOf,
  idOf,
  isFromBundle,
  isLoop,
  LOOP_ROW,
  OFFICIAL_ROW,
  OFFLOAD_ROW,
  type Row,
} from './rows.ts'

const ReplacementRow = section({
  agents: z.array(z.unknown()).nullish(),
  maxParallelToolCalls: z.int().min(1).nullish(),
  convergence: policy.Config,
})

export interface Problem {
  breaks: 'install' | 'removal'
  reason: string
  /** The ids of the rows at fault. */
  rows: string[]
}

export interface Verdict {
  officialLoopDisabled: boolean
  replacementEnabled: boolean
  /** Whether every key that is set on the official loop keeps its effect. */
  configKept: boolean
  bundleAlreadySelected: boolean
  activeLoopCount: number
  /** Each with the user's patch files that touch its rows. */
  problems: (Problem & { files: string[] })[]
  warnings: string[]
  safeToSwitch: boolean
}

export function judge({
  withBundle,
  withoutBundle,
  personal,
  bundleAlreadySelected,
  hostWarnings,
}: Composition): Verdict {
  const active = activeRows(withBundle)
  const replacement = active.find(({ id }) => id === LOOP_ROW)
  const official = withBundle.find(({ id }) => id === OFFICIAL_ROW)
  const shadowed = shadowedKeys(official, replacement)
  const problems = [...installProblems(withBundle), ...removalProblems(withoutBundle)]

  const touches = (patch: Row[], ids: string[]) => patch.some((row) => ids.includes(idOf(row)))
  const filesOf = ({ rows }: Problem) =>
    personal
      .filter(({ patch }) =>
        touches(
          patch.flatMap((entry) => entry.insert ?? [entry]),
          rows,
        ),
      )
      .map(({ file }) => file)

  return {
    officialLoopDisabled: !active.some(({ id }) => id === OFFICIAL_ROW),
    replacementEnabled: replacement !== undefined,
    configKept: shadowed.length === 0,
    bundleAlreadySelected,
    activeLoopCount: active.filter(isLoop).length,
    problems: problems.map((problem) => ({ ...problem, files: filesOf(problem) })),
    warnings: [
      ...shadowed.map((key) => `${LOOP_ROW} sets ${key}, so the value on ${OFFICIAL_ROW} has no effect`),
      ...(replacement ? [] : [`${LOOP_ROW} is disabled, so the bundle does not replace the loop`]),
      ...active
        .filter((row) => isLoop(row) && row.disabled instanceof Expression)
        .map((row) => `${idOf(row)} is switched by a !!js expression, and is counted as active`),
      ...hostWarnings,
    ],
    safeToSwitch: problems.length === 0,
  }
}

function shadowedKeys(official: Row | undefined, replacement: Row | undefined): string[] {
  const [old, current] = [configOf(official), configOf(replacement)]
  return Object.keys(old).filter((key) => key in current && !isDeepStrictEqual(old[key], current[key]))
}

function* installProblems(rows: Row[]): Generator<Problem> {
  const breaks = 'install'
  const active = activeRows(rows)
  const loops = active.filter(isLoop).map(idOf)
  if (loops.length === 0) yield { breaks, rows: [LOOP_ROW], reason: `no loop would be active: enable ${LOOP_ROW}` }
  if (loops.length > 1) {
    yield { breaks, rows: loops, reason: `${loops.join(' and ')} would each run a loop: disable all but one` }
  }
  for (const id of [LOOP_ROW, OFFLOAD_ROW].filter((id) => rows.filter((row) => row.id === id).length > 1)) {
    yield { breaks, rows: [id], reason: `two rows would have the id ${id}: patch the bundle's row, and insert none` }
  }
  for (const row of active.filter(isFromBundle)) {
    for (const mistake of configMistakes(row)) yield { breaks, rows: [idOf(row)], reason: `${idOf(row)}: ${mistake}` }
  }
}

function* removalProblems(rows: Row[]): Generator<Problem> {
  const breaks = 'removal'
  const active = activeRows(rows)
  if (!active.some((row) => isLoop(row) && !isFromBundle(row))) {
    yield {
      breaks,
      rows: [OFFICIAL_ROW],
      reason: `no loop would be left: leave it to the bundle to disable ${OFFICIAL_ROW}`,
    }
  }
  for (const row of active.filter(isFromBundle)) {
    yield {
      breaks,
      rows: [idOf(row)],
      reason: `${idOf(row)} loads ${row.name}: delete that row before you remove the bundle`,
    }
  }
}

function configMistakes(row: Row): string[] {
  if (row.name?.endsWith('/offload')) return mistakes(offload.Config, row.config)
  if (row.name?.endsWith('/policy')) return mistakes(policy.Config, row.config)
  return row.name?.endsWith('/replacement') ? mistakes(ReplacementRow, row.config) : []
}

function mistakes(schema: z.ZodType, config: unknown): string[] {
  const issues = schema.safeParse(config, { reportInput: true }).error?.issues ?? []
  return issues
    .filter(({ input }) => !(input instanceof Expression))
    .map(({ path, message }) => `${path.join('.') || 'config'}: ${message}`)
}
