import type { Intervention, Refusal } from '@dsh-lean-loop/core'
import type { WrapperProps } from '../host/slots.tsx'
import type { RowProps, ToolCall } from '../host/types.ts'
import { Icon } from '../icon.tsx'
import { inLanguage } from '../messages.ts'
import { useReport } from '../use-report.ts'
import { useText } from '../use-text.ts'
import { rewordRefusals } from './refusal.ts'

/** DSH's row for a call. A refusal reads as a sentence, and whatever else was done about the call stands below it. */
export function CallRow({ Row, props }: WrapperProps<RowProps<{ root: ToolCall }>>) {
  const text = useText()
  const { report, byCall } = useReport(props.sessionId)
  const { node } = props

  // The row shows the first line until it is opened.
  const reword = ({ code, message, nextAction }: Refusal) => {
    const what = report?.interventions.find((one) => one.kind === 'refused' && one.code === code)?.what
    return `${what ? inLanguage(what, text) : text('refused')}\n\n${text('told')}\n${message} ${nextAction}`
  }
  const root = rewordRefusals(node.data.root, reword)
  const interventionsOf = ({ callId, subCalls = [] }: ToolCall): Intervention[] => [
    ...(byCall?.get(callId) ?? []),
    ...subCalls.flatMap(interventionsOf),
  ]
  const notes = interventionsOf(root).flatMap(({ kind, what }) => (kind === 'refused' ? [] : inLanguage(what, text)))

  return (
    <>
      <Row {...props} node={root === node.data.root ? node : { ...node, data: { ...node.data, root } }} />
      {Array.from(new Set(notes), (note) => (
        <p key={note} className="lean-note">
          <Icon />
          {note}
        </p>
      ))}
    </>
  )
}
