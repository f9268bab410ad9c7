import type { Savings } from '@dsh-lean-loop/core'
import { scaleLinear } from 'd3-scale'
import { line } from 'd3-shape'
import { type PointerEvent, useMemo, useState } from 'react'
import { formatTokens } from '../figures.ts'
import { useText } from '../use-text.ts'

type Context = Savings['context']

const SERIES = ['tokensWithout', 'tokens'] as const

/** The size of each request, with and without the plugins. Positions are percentages, so it fits any width. */
export function ContextChart({ context }: { context: Context }) {
  const text = useText()
  const { x, y, paths } = useMemo(() => plot(context), [context])
  const [pointed, setPointed] = useState<number>()
  const step = pointed ?? context.length

  function point({ clientX, currentTarget }: PointerEvent) {
    const { left, width } = currentTarget.getBoundingClientRect()
    setPointed(Math.round(x.invert((100 * (clientX - left)) / width)))
  }

  return (
    <section>
      <header>
        <h3>{text('chart')}</h3>
        <span className="lean-inline">
          {text('step', { step })}
          {SERIES.toReversed().map((series) => (
            <span key={series} className="lean-legend" data-series={series}>
              {text(`chart.${series}`, { tokens: formatTokens(context[step - 1]?.[series] ?? 0) })}
            </span>
          ))}
        </span>
      </header>
      <svg
        className="lean-chart"
        role="img"
        aria-label={text('chart')}
        onPointerMove={point}
        onPointerLeave={() => setPointed(undefined)}
      >
        {y.ticks(3).map((tokens) => (
          <g key={tokens}>
            <line x1="0" x2="100%" y1={`${y(tokens)}%`} y2={`${y(tokens)}%`} />
            <text x="-8" y={`${y(tokens)}%`} textAnchor="end" dominantBaseline="middle">
              {formatTokens(tokens)}
            </text>
          </g>
        ))}
        {x
          .ticks(6)
          .filter(Number.isInteger)
          .map((tick) => (
            <text key={tick} x={`${x(tick)}%`} y="100%" dy="18" textAnchor="middle">
              {tick}
            </text>
          ))}
        {pointed && <line x1={`${x(pointed)}%`} x2={`${x(pointed)}%`} y1="0" y2="100%" />}
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          {paths.map(({ series, path }) => (
            <path key={series} data-series={series} d={path} />
          ))}
        </svg>
      </svg>
    </section>
  )
}

function plot(context: Context) {
  const peak = context.reduce((most, { tokens, tokensWithout }) => Math.max(most, tokens, tokensWithout), 1)
  const x = scaleLinear([1, context.length], [0, 100]).clamp(true)
  const y = scaleLinear([0, peak], [100, 0]).nice(3)
  const pathOf = line<number>((_, index) => x(index + 1), y)
  const paths = SERIES.map((series) => ({ series, path: pathOf(context.map((step) => step[series])) ?? '' }))
  return { x, y, paths }
}
