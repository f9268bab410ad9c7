import type { Intervention } from '@dsh-lean-loop/core'
import type { SessionProps, TabProps } from '../host/types.ts'
import { inLanguage } from '../messages.ts'
import { useLeanCommand } from '../use-command.ts'
import { useText } from '../use-text.ts'

type Props = Intervention & Pick<TabProps, 'sessionId' | 'inspectCall'>

/** One intervention beside its call. A click on the call shows it in DSH's Trajectory tab. */
export function InterventionRow({ kind, step, call, what, detail, undo, sessionId, inspectCall }: Props) {
  const text = useText()
  return (
    <li>
      <span className="lean-hint">{text('step', { step: step + 1 })}</span>
      <span className="lean-kind" data-kind={kind}>
        {text(`kind.${kind}`)}
      </span>
      <div>
        {call && (
          <button type="button" className="lean-call" title={call.summary} onClick={() => inspectCall?.(call.id)}>
            {call.summary}
          </button>
        )}
        {detail ? (
          <details>
            <summary>{inLanguage(what, text)}</summary>
            <p className="lean-answer">{detail}</p>
          </details>
        ) : (
          <p>{inLanguage(what, text)}</p>
        )}
        <Undo sessionId={sessionId} path={undo} />
      </div>
    </li>
  )
}

/** The answer stays when the report no longer offers the copy. */
function Undo({ sessionId, path }: SessionProps & { path?: string }) {
  const text = useText()
  const { run, running, outcome } = useLeanCommand(sessionId)
  return (
    <>
      {path !== undefined && outcome?.kind !== 'success' && (
        <button type="button" className="lean-button" disabled={running} onClick={() => run(`undo ${path}`)}>
          {text('undo', { path })}
        </button>
      )}
      {outcome && (
        <p className="lean-answer" role="status" data-outcome={outcome.kind}>
          {outcome.text ?? text('failed')}
        </p>
      )}
    </>
  )
}
