import { formatRefusal } from '@dsh-lean-loop/core'
import { expect, it } from 'vitest'
import { rewordRefusals } from './refusal.ts'

const REFUSAL = `Error: ${formatRefusal({ code: 'NO_PROGRESS', message: 'Again.', nextAction: 'Stop.', retryable: false })}`

const call = (text: string, more = {}) => ({ callId: 'a', isError: true, content: [{ type: 'text', text }], ...more })
const reword = ({ message, nextAction }) => `${message} ${nextAction}`

it("puts core's refusal into words", () => {
  expect(rewordRefusals(call(REFUSAL), reword)).toEqual(call('Again. Stop.'))
})

it("does so for a program's calls", () => {
  const program = (text: string) => call('ok', { isError: false, subCalls: [call('Error: no'), call(text)] })
  expect(rewordRefusals(program(REFUSAL), reword)).toEqual(program('Again. Stop.'))
})

it.each([
  call(REFUSAL, { isError: false }),
  call('Error: {"code":404,"message":"Not found"}'),
  call(REFUSAL.slice(0, 40)),
  { callId: 'running', subCalls: [{ callId: 'too' }] },
])('leaves %j as it is, so that its row does not render again', (other) => {
  expect(rewordRefusals(other, reword)).toBe(other)
})
