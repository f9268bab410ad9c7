import { Bench, bash, read, refusalOf, use, write } from '@dsh-lean-loop/testkit'
import { expect, it } from 'vitest'
import plugin from './index.ts'

const PLAN = { toolName: 'plan', reason: 'Plan before changing files' }
const touch = (n) => write(`${n}.txt`, 'x')
const refused = (calls) => calls.map((call) => refusalOf(call)?.code === 'TOOL_REQUIRED')

async function start(softToolRequirement = {}) {
  const bench = await Bench.forTest()
  bench.tool('plan', ({ fail }) => (fail ? Promise.reject(new Error('no plan')) : 'planned'))
  for (const name of ['review', 'ask_user_question']) bench.tool(name, () => 'answered')
  const fiber = await bench.ctx.plugin(plugin, { softToolRequirement })
  const chat = await bench.chat()
  const require = (requirement = PLAN) => bench.ctx.softToolRequirements.addRequirement(chat.agent.session, requirement)
  return { bench, fiber, chat, require }
}

it('reminds with the reason, passes reads and questions, refuses two detours and then lapses', async () => {
  const { chat, require } = await start()
  require()
  const calls = await chat.play(
    read('a'),
    bash('ls | wc -l'),
    use('ask_user_question'),
    touch(1),
    bash('touch 2'),
    touch(3),
  )
  expect(chat.requests[0].messages.at(-1).text).toContain(PLAN.reason)
  expect(refused(calls)).toEqual([false, false, false, true, true, false])
})

it("passes the host's other tools that only read, and PowerShell that only reads", async () => {
  const { bench, chat, require } = await start({ maxViolations: 9 })
  const reading = ['working_directory', 'session_search', 'session_event_read', 'team_task_get', 'team_task_list']
  for (const name of [...reading, 'terminal_send', 'pwsh']) bench.tool(name, () => 'done')
  require()
  const passing = [...reading.map((name) => use(name)), use('pwsh', { command: 'gci src | ? { $_.Length -gt 0 }' })]
  const acting = [use('working_directory', { cd: 'src' }), use('terminal_send'), bash('uniq in out')]
  expect(refused(await chat.play(...passing, ...acting))).toEqual([...passing.map(() => false), true, true, true])
})

it('lets a refused call through once the model has followed the refusal', async () => {
  const { bench, chat, require } = await start()
  require()
  await chat.turn(function* () {
    const { nextAction } = refusalOf(yield touch(1))
    yield use(/^Call (\w+)/.exec(nextAction)[1])
    yield touch(1)
  })
  expect(bench.get('1.txt')).toBe('x')
})

it('is met by a successful call alone', async () => {
  const { chat, require } = await start()
  require()
  expect(refused(await chat.play(use('plan', { fail: true }), touch(1), use('plan'), touch(2)))).toEqual([
    false,
    true,
    false,
    false,
  ])
})

it('passes the tool of any open requirement', async () => {
  const { chat, require } = await start()
  require()
  require({ toolName: 'review' })
  const calls = await chat.play(use('review'), touch(1), use('plan'), touch(2))
  expect(refused(calls)).toEqual([false, true, false, false])
  expect(refusalOf(calls[1]).nextAction).toBe('Call plan first.')
})

it('reminds again when the model would end its turn, while reminders are left', async () => {
  const { chat, require } = await start({ reminderLimit: 3 })
  require()
  await chat.play('Done.')
  expect(chat.requests.map(({ text }) => text.split(PLAN.reason).length - 1)).toEqual([1, 2, 3])
})

it('does not remind of a requirement that has lapsed', async () => {
  const { chat, require } = await start({ reminderLimit: 3 })
  require()
  expect(refused(await chat.play(touch(1), touch(2)))).toEqual([true, true])
  expect(chat.requests).toHaveLength(3)
})

it('neither reminds nor refuses after /lean off, and /require says so', async () => {
  const { chat } = await start()
  await chat.command('/lean off')
  expect((await chat.command('/require plan Think')).text).toContain('/lean on')
  expect(refused(await chat.play(touch(1)))).toEqual([false])
  expect(chat.last.text).not.toContain('Think')
})

it('does not reopen a turn that hit max-tokens', async () => {
  const { chat, require } = await start({ reminderLimit: 3 })
  require()
  await chat.play({ text: 'Cut sh', finish: { kind: 'max-tokens' } })
  expect(chat.requests).toHaveLength(1)
})

it('ends with the turn in which it was added, or when it is withdrawn', async () => {
  const { chat, require } = await start({ maxViolations: 9 })
  await chat.turn(function* () {
    const withdraw = require()
    yield touch(1)
    withdraw()
    yield touch(2)
    require()
    yield touch(3)
  })
  await chat.play(touch(4))
  expect(refused(chat.calls)).toEqual([true, false, true, false])
})

it('is added by /require', async () => {
  const { chat } = await start()
  expect(await chat.command('/require plan  {{think}} first')).toMatchObject({ kind: 'success' })
  expect(refused(await chat.play(touch(1)))).toEqual([true])
  expect(chat.requests[0].text).toContain('Reason: {{think}} first')
})

it('rejects at once a tool that the agent does not have', async () => {
  const { chat, require } = await start()
  expect(() => require({ toolName: 'deploy' })).toThrow('no tool named "deploy"')
  expect(() => require({ tool: 'plan' })).toThrow(/toolName/)
  expect(await chat.command('/require deploy')).toEqual({
    kind: 'error',
    text: 'This agent has no tool named "deploy".',
  })
  expect(await chat.command('/require')).toMatchObject({ kind: 'error', text: expect.stringContaining('<tool>') })
})

it('serves each agent that mounts it through one service, which goes with the last mount', async () => {
  const { bench, fiber, chat } = await start()
  await fiber.dispose()
  const setup = (scope) => scope.plugin(plugin)
  const [first, second] = [await bench.chat({ setup }), await bench.chat({ setup })]
  const manager = bench.ctx.get('softToolRequirements')
  manager.addRequirement(second.agent.session, PLAN)
  expect(() => manager.addRequirement(chat.agent.session, PLAN)).toThrow(/no running agent/)
  expect(refused([...(await first.play(touch(1))), ...(await second.play(touch(2)))])).toEqual([false, true])
  await first.dispose()
  expect(bench.ctx.get('softToolRequirements')).toBeDefined()
  await second.dispose()
  expect(bench.ctx.get('softToolRequirements')).toBeUndefined()
})
