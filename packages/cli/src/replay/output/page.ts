import { readFile } from 'node:fs/promises'
import { createRequire } from 'node:module'
import { formatCounts, formatMoney } from '@dsh-lean-loop/core'
import { html, raw } from 'hono/html'
import type { Session } from '../replay-files.ts'
import { type Results, sessionRow } from '../results.ts'
import { OURS } from '../rules.ts'
import { chartsOf, drawCharts } from './charts.ts'
import { STYLE } from './style.ts'
import { dearestFirst, ruleTables, type Table } from './tables.ts'
import { change, counted, findingsOf, headlines, nameOf, notes, plain } from './wording.ts'

/** The browser itself holds the page to its promise of loading nothing. */
const POLICY = "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'"

/** One page that needs no other file. `html` escapes every value that is not `raw`. */
export async function renderPage(results: Results, sessions: readonly Session[]): Promise<string> {
  const page = await html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta http-equiv="Content-Security-Policy" content="${POLICY}" />
        <title>${OURS} replay</title>
        <style>${await uPlotFile('uPlot.min.css')}${raw(STYLE)}</style>
      </head>
      <body>
        <h1>${OURS} replay</h1>
        ${headlines(results).map((text) => html`<p class="headline">${text}</p>`)}
        ${notes(results).map((text) => html`<p class="note">${text}</p>`)}
        ${ruleTables(results).map(renderTable)}
        <h2>Sessions, dearest first</h2>
        <p class="note">Click a name in a legend to show or hide that rule. Drag to zoom, and double-click to go back.</p>
        ${dearestFirst(sessions).map((session, index) => renderSession(session, index === 0))}
        ${results.skipped.length > 0 && html`<h2>Skipped</h2>`}
        ${results.skipped.map(({ file, reason }) => html`<p><code>${plain(file)}</code>: ${plain(reason)}</p>`)}
        <script>${await uPlotFile('uPlot.iife.min.js')}</script>
        <script>(${raw(drawCharts)})(document.querySelectorAll('[data-chart]'), ResizeObserver, uPlot)</script>
      </body>
    </html>`
  return page.toString()
}

const uPlotFile = async (name: string) =>
  raw(await readFile(createRequire(import.meta.url).resolve(`uplot/dist/${name}`), 'utf8'))

const renderTable = ({ title, head, rows, key }: Table) =>
  html`<h2>${title}</h2>
    <div class="scrolls">
      <table class="figures">
        <tr>${head.map((cell) => html`<th>${cell}</th>`)}</tr>
        ${rows.map((row) => html`<tr>${row.map((cell) => html`<td>${cell}</td>`)}</tr>`)}
      </table>
    </div>
    <p class="note">${key.join(' ')}</p>`

function renderSession(session: Session, open: boolean) {
  const row = sessionRow(session)
  const { file, routes, steps, cost, wholeBill, recorded, report } = row
  const facts = [
    counted(steps, 'step'),
    ...(cost.currency ? [`${formatMoney(cost.billWithout)} → ${formatMoney(cost.bill)}`] : []),
    change(wholeBill),
    recorded ? 'as /lean reports' : 'replayed',
  ]
  return html`<details ${open && 'open'}>
    <summary>${nameOf(row)} <span class="note">${facts.join(' · ')}</span></summary>
    <p class="note">${plain(file)} · ${plain(routes.join(', '))}</p>
    ${report.interventions.length > 0 && html`<p>${formatCounts(report.interventions)}</p>`}
    <div class="charts">
      ${chartsOf(session).map(
        (chart) =>
          html`<figure><figcaption>${chart.title}</figcaption><div data-chart="${JSON.stringify(chart)}"></div></figure>`,
      )}
    </div>
    <ul>
      ${findingsOf(row).map(
        ({ steps, call, what }) =>
          html`<li>${steps}${call && html`, <code>${call}</code>`}<br /><span class="note">${what}</span></li>`,
      )}
    </ul>
  </details>`
}
