import { describe, expect, test } from 'vitest'
import { HttpModel } from './http-model.ts'
import { bash } from './script.ts'

const user = { role: 'user', content: 'Go.' }

describe.each([
  {
    path: '/chat/completions',
    call: { role: 'assistant', tool_calls: [{ id: 'a', function: { name: 'bash', arguments: '{}' } }] },
    result: { role: 'tool', tool_call_id: 'a', content: 'listed' },
  },
  {
    path: '/v1/messages',
    call: { role: 'assistant', content: [{ type: 'tool_use', id: 'a', name: 'bash', input: {} }] },
    result: { role: 'user', content: [{ type: 'tool_result', tool_use_id: 'a', content: 'listed' }] },
  },
])('the model at $path', ({ path, call, result }) => {
  const send = (model: HttpModel, ...messages: object[]) =>
    fetch(model.url + path, { method: 'POST', body: JSON.stringify({ messages }) })

  test('shows the script each call with its result, and streams the reply', async () => {
    await using model = await HttpModel.start(({ calls }) => bash(`echo ${calls[0].result}`))
    const response = await send(model, user, call, result)
    expect(await response.text()).toContain('echo listed')
  })

  test.each([
    ['a call with no result', [user, call], /call a is not followed/],
    ['a result with no call', [user, result], /result a follows no call/],
    ['a message between a call and its result', [user, call, user, result], /call a is not followed/],
    ['a second result for one call', [user, call, result, result], /result a follows no call/],
  ])('rejects %s', async (_, messages, reason) => {
    await using model = await HttpModel.start()
    expect((await send(model, ...messages)).status).toBe(400)
    expect(model.faults[0].message).toMatch(reason)
  })

  test('bills everything after a changed message as a miss', async () => {
    await using model = await HttpModel.start()
    await send(model, user, call, result)
    await send(model, user, call, result)
    await send(model, { ...user, content: 'Stop.' }, call, result)
    const [first, same, changed] = model.requests.map(({ usage }) => usage)
    expect(same).toMatchObject({ hit: first.miss, miss: 0 })
    expect(changed.miss).toBeGreaterThan(changed.hit)
  })
})
