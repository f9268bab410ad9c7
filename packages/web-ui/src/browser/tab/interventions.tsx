import type { Intervention } from '@dsh-lean-loop/core'
import { useState } from 'react'
import type { TabProps } from '../host/types.ts'
import { useText } from '../use-text.ts'
import { InterventionRow } from './intervention-row.tsx'

/** Rows are added a page at a time, so that a long session opens as fast as a short one. */
const PAGE = 30
const FILTERS = ['all', 'refused', 'flagged', 'stopped', 'recovered', 'copied', 'folded', 'offloaded'] as const

interface Props extends Pick<TabProps, 'sessionId' | 'inspectCall'> {
  readonly all: readonly Intervention[]
  readonly canUndo: boolean
}

/** The interventions, newest first, with a filter for each kind that occurs. */
export function Interventions({ all, canUndo, ...session }: Props) {
  const text = useText()
  const [filter, setFilter] = useState<Intervention['kind'] | 'all'>('all')
  const [limit, setLimit] = useState(PAGE)
  if (all.length === 0) return <p className="lean-hint">{text('list.empty')}</p>

  const rows = withKeys(all).reverse()
  const groups = { all: rows, ...Object.groupBy(rows, ({ one }) => one.kind) }
  const chosen = groups[filter] ?? rows
  // `/lean undo` takes a path and restores its newest copy, so only that copy's row offers it.
  const newestCopies = new Map(all.map((one) => [one.undo, one]))

  return (
    <>
      <div className="lean-filters">
        {FILTERS.filter((kind) => groups[kind]).map((kind) => (
          <button key={kind} type="button" aria-pressed={kind === filter} onClick={() => setFilter(kind)}>
            {text(`kind.${kind}`)} {groups[kind]?.length}
          </button>
        ))}
      </div>
      <ol className="lean-list">
        {chosen.slice(0, limit).map(({ key, one }) => (
          <InterventionRow
            key={key}
            {...session}
            {...one}
            undo={canUndo && newestCopies.get(one.undo) === one ? one.undo : undefined}
          />
        ))}
      </ol>
      {chosen.length > limit && (
        <button type="button" className="lean-button" onClick={() => setLimit(limit * 3)}>
          {text('list.more', { count: chosen.length - limit })}
        </button>
      )}
    </>
  )
}

/** A row keeps its key, and so stays open, when others of its step arrive before it. */
function withKeys(all: readonly Intervention[]) {
  const counts = new Map<string, number>()
  return all.map((one) => {
    const count = (counts.get(one.kind) ?? 0) + 1
    counts.set(one.kind, count)
    return { one, key: `${one.kind} ${count}` }
  })
}
