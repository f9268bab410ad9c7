import { useId } from 'react'
import { savingsOf } from '../figures.ts'
import { useTakesCommands } from '../host/commands.ts'
import type { SessionProps, TabProps } from '../host/types.ts'
import { Switch } from '../switch.tsx'
import { useLeanCommand } from '../use-command.ts'
import { useReport } from '../use-report.ts'
import { useText } from '../use-text.ts'
import { Bill } from './bill.tsx'
import { ContextChart } from './context-chart.tsx'
import { Interventions } from './interventions.tsx'

/** The session's report: the bill, the context chart and each intervention. */
export function Tab(props: TabProps) {
  const { sessionId, inspectCall } = props
  const takesCommands = useTakesCommands(props)
  const text = useText()
  const { report, problem } = useReport(sessionId)
  const savings = report && savingsOf(report)
  const context = report?.savings?.context ?? []
  return (
    <div className="lean-tab" key={sessionId} ref={scrollToTop}>
      {problem !== undefined && (
        <p className="lean-problem" role="alert">
          {text('report.notRead', { problem })}
        </p>
      )}
      {!report && problem === undefined && <p className="lean-hint">{text('report.waiting')}</p>}
      {savings && <Bill savings={savings} />}
      {context.length > 1 && <ContextChart context={context} />}
      {report && (
        <section>
          <header>
            <h3>{text('list')}</h3>
            {takesCommands && <RulesSwitch sessionId={sessionId} on={report.rulesOn} />}
          </header>
          <Interventions
            all={report.interventions}
            canUndo={takesCommands}
            sessionId={sessionId}
            inspectCall={inspectCall}
          />
        </section>
      )}
    </div>
  )
}

/** DSH's tabs share one scroll position, and the chat leaves it at the end. */
const scrollToTop = (tab: HTMLElement | null) => void tab?.scrollIntoView()

function RulesSwitch({ sessionId, on }: SessionProps & { on: boolean }) {
  const text = useText()
  const id = useId()
  const { run, outcome } = useLeanCommand(sessionId)
  return (
    <span className="lean-inline" title={text('rules.hint')}>
      {outcome?.kind === 'error' && <span className="lean-problem">{outcome.text ?? text('failed')}</span>}
      <label htmlFor={id}>{text('rules')}</label>
      <Switch id={id} on={on} onChange={(next) => run(next ? 'on' : 'off')} />
    </span>
  )
}
