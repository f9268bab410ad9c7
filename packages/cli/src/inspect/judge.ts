import { isDeepStrictEqual } from 'node:util'
import { OFFICIAL_ROW } from '@dsh-lean-loop/core'
import * as offload from 'dsh-lean-loop/offload'
import * as policy from 'dsh-lean-loop/policy'
import * as replacement from 'dsh-lean-loop/replacement'
import * as replies from 'dsh-lean-loop/replies'
import type { z } from 'zod'
import { BUNDLE } from '../scratch-profile.ts'
import { Expression } from '../yaml-file.ts'
import type { Composition } from './compose.ts'
import { activeRows, configOf, idOf, isFromBundle, LOOP_ROW, loopsIn, makesWay, type Row } from './rows.ts'

/** The schemas that the bundle's entries check their own config with. */
const SCHEMAS = new Map<string | undefined, z.ZodType>(
  Object.entries({ offload, policy, replacement, replies }).map(([entry, { Config }]) => [
    `${BUNDLE}/${entry}`,
    Config,
  ]),
)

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
  const loops = loopsIn(active)
  const ours = active.find(({ id }) => id === LOOP_ROW)
  const replaces = ours !== undefined && loops.includes(ours)
  const official = withBundle.find(({ id }) => id === OFFICIAL_ROW)
  const shadowed = replaces ? shadowedKeys(official, ours) : []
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
    replacementEnabled: ours !== undefined,
    configKept: shadowed.length === 0,
    bundleAlreadySelected,
    activeLoopCount: loops.length,
    problems: problems.map((problem) => ({ ...problem, files: filesOf(problem) })),
    warnings: [
      ...shadowed.map((key) => `${LOOP_ROW} sets ${key}, so the value on ${OFFICIAL_ROW} has no effect`),
      ...(ours ? [] : [`${LOOP_ROW} is disabled, so the bundle neither replaces the loop nor adds its policy`]),
      ...(ours && !replaces ? [`the official loop is enabled, so ${LOOP_ROW} adds only the policy`] : []),
      ...loops
        .filter((row) => row.disabled instanceof Expression && !makesWay(row))
        .map((row) => `${idOf(row)} is switched by a !!js expression, and is counted as active`),
      ...hostWarnings,
    ],
    safeToSwitch: problems.length === 0,
  }
}

function shadowedKeys(official: Row | undefined, ours: Row | undefined): string[] {
  const [old, current] = [configOf(official), configOf(ours)]
  return Object.keys(old).filter((key) => key in current && !isDeepStrictEqual(old[key], current[key]))
}

function* installProblems(rows: Row[]): Generator<Problem> {
  const breaks = 'install'
  const active = activeRows(rows)
  const loops = loopsIn(active).map(idOf)
  if (loops.length === 0) yield { breaks, rows: [LOOP_ROW], reason: `no loop would be active: enable ${LOOP_ROW}` }
  if (loops.length > 1) {
    yield { breaks, rows: loops, reason: `${loops.join(' and ')} would each run a loop: disable all but one` }
  }
  for (const [id, { length }] of Map.groupBy(rows, idOf)) {
    if (length === 1 || !id.startsWith(`${BUNDLE}:`)) continue
    yield { breaks, rows: [id], reason: `two rows would have the id ${id}: patch the bundle's row, and insert none` }
  }
  for (const row of active.filter(isFromBundle)) {
    for (const mistake of configMistakes(row)) yield { breaks, rows: [idOf(row)], reason: `${idOf(row)}: ${mistake}` }
  }
}

function* removalProblems(rows: Row[]): Generator<Problem> {
  const breaks = 'removal'
  const active = activeRows(rows)
  if (loopsIn(active).every(isFromBundle)) {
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

function configMistakes({ name, config }: Row): string[] {
  const issues = SCHEMAS.get(name)?.safeParse(config, { reportInput: true }).error?.issues ?? []
  return issues
    .filter(({ code, input }) => (code === 'custom' ? !holdsExpression(input) : !(input instanceof Expression)))
    .map(({ path, message }) => `${path.join('.') || 'config'}: ${message}`)
}

const holdsExpression = (value: unknown): boolean =>
  value instanceof Expression || (value instanceof Object && Object.values(value).some(holdsExpression))
