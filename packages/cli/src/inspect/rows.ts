import { OFFICIAL_LOOP, OFFICIAL_ROW } from '@dsh-lean-loop/core'
import { z } from 'zod'
import { BUNDLE } from '../scratch-profile.ts'
import { Expression } from '../yaml-file.ts'

export const LOOP_ROW = `${BUNDLE}:loop`
export const OFFLOAD_ROW = `${BUNDLE}:offload`

/** It names the bare package to bring the browser code, and runs no loop. */
const WEB_ROW = `${BUNDLE}:web`
const REPLACEMENT = `${BUNDLE}/replacement`
const STAND_INS = [REPLACEMENT, `${BUNDLE}/baseline`]

const Row = z.looseObject({ id: z.string().optional(), name: z.string().optional() }, 'expected a row with an id')

/** A row of a composed profile, or one entry of a patch. */
export type Row = z.output<typeof Row>

export const Patch = z.array(Row.extend({ insert: z.array(Row).optional() }), 'expected a list of rows, or [] for none')
export type Patch = z.output<typeof Patch>

/** The rows that DSH would load, with those inside groups. Any `!!js` switch but the bundle's own counts as on. */
export function activeRows(rows: Row[]): Row[] {
  const candidates = rows
    .filter(({ disabled }) => !disabled || disabled instanceof Expression)
    .flatMap((row) => (row.group && Array.isArray(row.config) ? activeRows(row.config) : [row]))
  const replaced = candidates.some(({ name = '' }) => STAND_INS.includes(name))
  return candidates.filter((row) => !(replaced && makesWay(row)))
}

/** Whether this is the official loop's row with the switch that the bundle gives it: off while one of ours is on. */
export const makesWay = ({ id, disabled }: Row): boolean =>
  id === OFFICIAL_ROW && disabled instanceof Expression && disabled.source.includes(REPLACEMENT)

/** Those of the active rows that would run a loop. Beside the official loop, the replacement mounts only its policy. */
export function loopsIn(active: Row[]): Row[] {
  const officialIsOn = active.some(({ name }) => name === OFFICIAL_LOOP)
  const loops = [OFFICIAL_LOOP, BUNDLE, ...STAND_INS].filter((name) => !(officialIsOn && name === REPLACEMENT))
  return active.filter(({ id, name = '' }) => loops.includes(name) && id !== WEB_ROW)
}

export const isFromBundle = ({ name = '' }: Row) => name.split('/')[0] === BUNDLE

export const idOf = (row: Row) => row.id ?? row.name ?? '(no id)'

export const configOf = (row: Row | undefined): Record<string, unknown> => ({ ...(row?.config as object) })
