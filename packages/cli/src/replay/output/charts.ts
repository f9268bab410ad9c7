import type UPlot from 'uplot'
import type { Reading } from '../bill/meter.ts'
import type { Session } from '../replay-files.ts'
import { costOf, readingsOf } from '../report.ts'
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

/** In the order of the rules, in shades that colour-blind readers can tell apart. */
const COLORS = ['#7a8088', '#cc79a7', '#e69f00', '#009e73', '#56b4e9', '#8c6d31', '#1f5fd6']

export function chartsOf(session: Session): Chart[] {
  const fullBill = costOf(readingsOf(session, BASELINE))
  return [
    chart(session, 'Context size at each step, in characters', 'k', (readings) =>
      readings.map(({ chars }) => chars / 1000),
    ),
    chart(session, 'Running cost, as a share of the bill with no offload', '%', (readings) => {
      let spent = 0
      return readings.map(({ cost }) => {
        spent += cost
        return (100 * spent) / fullBill
      })
    }),
  ]
}

function chart(session: Session, title: string, unit: string, plot: (readings: readonly Reading[]) => number[]): Chart {
  const lines = Array.from(session.readings, ([label, readings], index) => ({
    label,
    color: COLORS[index % COLORS.length] as string,
    show: label === BASELINE || label === OURS,
    values: plot(readings).map((value) => Number(value.toFixed(1))),
  }))
  const ours = lines.find(({ label }) => label === OURS)?.values ?? []
  const readings = readingsOf(session, OURS)
  return {
    title,
    unit,
    steps: readings.map((_, index) => session.firstStep + index),
    lines,
    flushes: readings.map(({ flushed }, index) => (flushed ? (ours[index] ?? null) : null)),
  }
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
          label: 'flush',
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
