import type { WrapperProps } from '../host/slots.tsx'
import type { RowProps, TurnError } from '../host/types.ts'
import { inLanguage } from '../messages.ts'
import { useReport } from '../use-report.ts'
import { useText } from '../use-text.ts'

/** DSH's row for a failed turn. One that a plugin of ours stopped has a sentence in place of its code and message. */
export function StoppedRow({ Row, props }: WrapperProps<RowProps<TurnError>>) {
  const text = useText()
  const { node } = props
  const stop = useReport(props.sessionId).report?.interventions.find(
    ({ kind, code }) => kind === 'stopped' && node.data.message.startsWith(`${code}:`),
  )
  if (!stop) return <Row {...props} />
  const message = inLanguage(stop.what, text)
  return <Row {...props} node={{ ...node, data: { ...node.data, message, code: undefined } }} />
}
