export const STYLE = `
:root { color-scheme: light dark; --rule: #7a808840 }
body { max-width: 72rem; margin: 2rem auto; padding: 0 1rem; font: 15px/1.5 system-ui, sans-serif }
h2 { margin-top: 2rem; font-size: 1.1rem }
p, li, summary { overflow-wrap: anywhere }
.headline { font-size: 1.2rem }
.note { color: light-dark(#5b616a, #a4aab3) }

.scrolls { overflow-x: auto }
.figures { border-collapse: collapse; font-variant-numeric: tabular-nums; white-space: nowrap }
.figures :is(th, td) { padding: 0.25rem 0.75rem; border-bottom: 1px solid var(--rule); text-align: right }
.figures :is(th, td):first-child { text-align: left }
.figures tr:last-child { background: #1f5fd61f; font-weight: 600 }

details { border-bottom: 1px solid var(--rule) }
summary { padding: 0.4rem 0; cursor: pointer }
summary .note { margin-left: 0.5rem }
.charts { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(28rem, 100%), 1fr)); gap: 1rem }
figure { margin: 0; overflow: hidden }
figcaption { font-weight: 600 }
.u-legend { font-size: 13px; text-align: left }
.u-legend th { font-weight: normal }
`
