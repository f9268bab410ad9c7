import type { Context } from '@deepseek-ai/cordis'
import { RUN_CODE_NAME, type ToolExecutionResult } from '@deepseek-ai/dsh-tools'
import type { Call, Recording } from '../recording.ts'

/** The output of `run_code`, the one tool that cannot be shadowed. Stand-ins have the same, so one answer fits all. */
const OUTPUT = {
  schema: { type: 'object' },
  render: (_args: unknown, { logs }: { logs: string[] }) => logs.map((text) => ({ type: 'text', text })),
}

/** Gives an agent's scope a prompt as long as the recorded one, and the recorded tools in name only. */
export function standIn(scope: Context, { tools, steps }: Recording): void {
  const text = '.'.repeat(steps[0]?.host.headChars ?? 0)
  scope.systemPrompt.section({ name: 'recorded', order: 0, text, complete: true })
  const names = new Set([...tools.keys(), ...steps.flatMap(({ calls }) => calls.map(({ name }) => name))])
  if (names.delete(RUN_CODE_NAME)) scope.tools.presentAs('both')
  for (const name of names) {
    const properties = Object.fromEntries((tools.get(name) ?? []).map((parameter) => [parameter, {}]))
    scope.tools.register({ name, description: '', parameters: { type: 'object', properties }, output: OUTPUT } as never)
  }
}

/** What the tool pipeline gets in place of running `call`. */
export function recordedResult({ result, isError, errorCode }: Call): ToolExecutionResult {
  const content = [{ type: 'text' as const, text: result }]
  if (!isError) return { isError, content, value: { logs: [result] } }
  const error = { message: result, ...(errorCode && { info: { name: 'Error', code: errorCode } }) }
  return { isError, content, error }
}
