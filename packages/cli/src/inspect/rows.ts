import { z } from 'zod'
import { BUNDLE } from '../scratch-profile.ts'

export const OFFICIAL_ROW = 'agent-loop'
export const LOOP_ROW = `${BUNDLE}:loop`
export const OFFLOAD_ROW = `${BUNDLE}:offload`

const LOOPS = ['@deepseek-ai/dsh-agent-loop', BUNDLE, `${BUNDLE}/baseline`, `${BUNDLE}/replacement`]

const Row = z.looseObject({ id: z.string().optional(), name: z.string().optional() }, 'expected a row with an id')

/** A row of a composed profile, or one entry of a patch. */
export type Row = z.output<typeof Row>

export const Patch = z.array(Row.extend({ insert: z.array(Row).optional() }), 'expected a list of rows, or [] for none')
export type Patch = z.output<typeof Patch>

/** The rows that DSH would load, with those inside groups. A `!!js` switch counts as on. */
export function activeRows(rows: Row[]): Row[] {
  return rows
    .filter(({ disabled }) => !disabled || typeof disabled === 'object')
    .flatMap((row) => (row.group && Array.isArray(row.config) ? activeRows(row.config) : [row]))
}

export const isLoop = ({ name = '' }: Row) => LOOPS.includes(name)

export const isFromBundle = ({ name = '' }: Row) => name.split('/')[0] === BUNDLE

export const idOf = (row: Row) => row.id ?? row.name ?? '(no id)'

export const configOf = (row: Row | undefined): Record<string, unknown> => ({ ...(row?.config as object) })
