import type UPlot from 'uplot'
import type { Reading } from '../bill/tariff.ts'
import type { Session } from '../replay-files.ts'
import { BASELINE, OURS } from '../rules.ts'

/** The data of one chart, as the page carries it. */
export interface Chart {
  readonly title: string
  readonly unit: string
  readonly steps: number[]
  readonly lines: { label: string; color: string; show: boolean; values: number[] }[]
  /** Our line's value at each flush, and null at the other steps. */
  readonly flushes: (number | null)[]
}

/** The little of a DOM element that the page's script uses. */
interface Box {
  readonly dataset: { readonly chart: string }
  readonly clientWidth: number
}

type BoxObserver = new (resized: (entries: { target: Box }[]) => void) => { observe(box: Box): void }

const OWN_COLORS: Readonly<Record<string, string>> = { [BASELINE]: '#7a8088', [OURS]: '#2f74e8' }
/** Shades that colour-blind readers can tell apart. */
const PEER_COLORS = ['#cc79a7', '#e69f00', '#009e73', '#56b4e9', '#8c6d31', '#9467bd', '#bcbd22', '#17becf']

/** The context at each step and, for a session that was replayed, the cost so far. */
export function chartsOf(session: Session): Chart[] {
  const { replay, report, cost, steps } = session
  const contextTitle = 'Context at each step, in tokens'
  if (!replay) {
    const context = report.savings?.context.slice(-steps) ?? []
    const lines = new Map([
      [BASELINE, context.map(({ tokensWithout }) => tokensWithout / 1000)],
      [OURS, context.map(({ tokens }) => tokens / 1000)],
    ])
    return [chart(session, contextTitle, 'k', lines)]
  }
  const plot = (valuesOf: (readings: readonly Reading[]) => number[]) =>
    new Map(Array.from(replay.readings, ([rule, readings]) => [rule, valuesOf(readings)]))
  const context = plot((readings) => readings.map(({ tokens }) => tokens / 1000))
  const spending = plot((readings) => {
    let spent = 0
    return readings.map(({ input, output }) => {
      spent += input + output
      return (100 * spent) / cost.billWithout
    })
  })
  return [
    chart(session, contextTitle, 'k', context),
    chart(session, 'Running cost, as a share of the stock bill', '%', spending),
  ]
}

function chart(session: Session, title: string, unit: string, byRule: ReadonlyMap<string, number[]>): Chart {
  const lines = Array.from(byRule, ([label, values], index) => ({
    label,
    color: OWN_COLORS[label] ?? (PEER_COLORS[index % PEER_COLORS.length] as string),
    show: label in OWN_COLORS,
    values: values.map((value) => Number(value.toFixed(1))),
  }))
  const ours = lines.find(({ label }) => label === OURS)?.values ?? []
  const steps = ours.map((_, index) => session.firstStep + index)
  // An offload is filed under the index of the reply before it, so the step after it has that number plus two.
  const offloads = session.report.interventions.filter(({ kind }) => kind === 'offloaded')
  const flushed = new Set(offloads.map(({ step }) => step + 2))
  return { title, unit, steps, lines, flushes: steps.map((step, index) => (flushed.has(step) && ours[index]) || null) }
}

/**
 * Draws each chart when its box first has a width, which is when its session is opened.
 * It travels to the browser as source text, so it cannot use variables from around it.
 */
export function drawCharts(boxes: Iterable<Box>, Observer: BoxObserver, Plot: typeof UPlot): void {
  const plots = new Map<Box, UPlot>()
  const observer = new Observer((entries) => {
    for (const { target: box } of entries) {
      const size = { width: box.clientWidth, height: 260 }
      if (size.width === 0) continue
      if (plots.has(box)) plots.get(box)?.setSize(size)
      else plots.set(box, draw(box, size))
    }
  })
  for (const box of boxes) observer.observe(box)

  function draw(box: Box, size: { width: number; height: number }): UPlot {
    const { unit, steps, lines, flushes }: Chart = JSON.parse(box.dataset.chart)
    const value = (_plot: UPlot, figure: number | null) => (figure === null ? '' : `${figure}${unit}`)
    const axis = { stroke: '#7a8088', grid: { stroke: '#7a808826' }, ticks: { show: false } }
    const options: UPlot.Options = {
      ...size,
      scales: { x: { time: false }, y: { range: (_plot, _min, max) => [0, max * 1.05] } },
      axes: [
        { ...axis, size: 30, incrs: [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000] },
        { ...axis, size: 60, values: (plot, ticks) => ticks.map((tick) => value(plot, tick)) },
      ],
      series: [
        { label: 'step' },
        ...lines.map(({ label, color, show }) => ({
          label,
          show,
          value,
          stroke: color,
          width: 2,
          points: { show: steps.length === 1 },
        })),
        {
          label: 'offload',
          value,
          stroke: '#d55e00',
          paths: () => null,
          points: { show: true, size: 9, fill: '#d55e00' },
        },
      ],
    }
    return new Plot(options, [steps, ...lines.map(({ values }) => values), flushes], box as never)
  }
}
