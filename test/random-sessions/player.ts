import { setImmediate } from 'node:timers/promises'
import { babble, bash, cutAfter, read, sourceFile, use, userMessage, write } from '@dsh-lean-loop/testkit'
import { eventsOf } from '../support.ts'
import { IMAGE } from './host.ts'

export const SCRIPTED_FAILURE = 'scripted failure'

const failure = (code) => ({ finish: { kind: 'error', failure: { message: SCRIPTED_FAILURE, code } } })

export const RUNAWAY = babble(6000)

const FAULTS = {
  runaway: { reasoning: RUNAWAY, cut: true },
  reasoning: { reasoning: '想完了。' },
  leak: { text: '<invoke name="bash">\n<parameter name="command">ls</parameter>\n</invoke>' },
}

/** Plays both the model and the user of one plan. */
export class Player {
  /** Every chat so far: a restart or a fork starts another. */
  chats = []
  /** The ids of the user's messages in the newest turn. */
  sent = []
  #bench
  #reusesIds
  #model
  #ids = []

  constructor(bench, { reusesIds, model }) {
    this.#model = model
    this.#bench = bench
    this.#reusesIds = reusesIds
    bench.tool('steer', () => this.#say('steer') ?? 'The user spoke.')
    bench.tool('cancel', () => this.#cancel() ?? 'The user cancelled.')
  }

  get chat() {
    return this.chats.at(-1)
  }

  async open(options) {
    this.chats.push(await this.#bench.chat({ model: this.#model, ...options }))
  }

  async playTurn({ before, withImage, steps }) {
    await this.#prepare(before)
    const words = userMessage('请继续。Go on.')
    const prompt = withImage ? { ...words, content: [...words.content, IMAGE] } : words
    this.sent = [prompt.id]
    await this.chat.turn(() => this.#moves(steps), prompt)
    // A stopped turn is idle for a moment, before a message that was queued behind it starts the next.
    const { agent } = this.chat
    for (await setImmediate(); agent.status !== 'idle'; await setImmediate()) await agent.whenIdle()
  }

  async #prepare(action) {
    const { agent, dispose } = this.chat
    const { id } = agent.session
    if (action.startsWith('/')) await this.chat.command(action)
    else if (this.chat.ends.length === 0) return
    else if (action === 'compact') await this.#compact()
    else if (action === 'fork') await this.open({ parent: id, seed: eventsOf(agent.session) })
    else if (action === 'restart') await dispose().then(() => this.open({ id, resume: true }))
  }

  async #compact() {
    try {
      await this.#bench.ctx.get('compaction')?.compactNow(this.chat.agent, new AbortController().signal)
    } catch (error) {
      // The host declines when a summary would be no smaller, or while a message is queued.
      if (!['summary', 'busy'].includes(error.code)) throw error
    }
  }

  *#moves(steps) {
    for (const step of steps) {
      if (step.kind === 'calls') yield this.#reply(step.calls.map(this.#call, this), step.thinks)
      else if (step.kind === 'repeat') yield* this.#repeat(step)
      else if (step.kind === 'recover') yield* this.#recover(step)
      else if (step.kind === 'reread') yield* this.#reread(step)
      else if (step.kind === 'faulty') yield* this.#faulty(step)
      else if (step.kind === 'cutWrite') yield* this.#cutWrite()
      else if (step.kind === 'steer') yield this.#say('steer') ?? 'One moment.'
      else if (step.kind === 'cancel') yield this.#cancel() ?? 'Cut off.'
      else if (step.kind === 'maxTokens') yield { text: 'Cut sh', finish: { kind: 'max-tokens' } }
      else yield failure(step.kind === 'overflow' ? 'CONTEXT_WINDOW_EXCEEDED' : 'SERVER')
    }
  }

  /** Long enough, at times, for the turn to be stopped just as the user writes. */
  *#repeat({ times, interrupt }) {
    for (let n = 1; n <= times; n++) {
      if (n === times && interrupt !== 'none') this.#say(interrupt)
      yield this.#reply([bash('cat missing')])
    }
  }

  *#recover({ file }) {
    for (const kind of ['write', 'read', 'retry']) {
      yield this.#reply([this.#call({ kind, file, lines: 200, ending: '', limit: 2000, earlier: 0 })])
    }
  }

  /** The second read is folded against the first, whatever becomes of that later. */
  *#reread({ file }) {
    for (const call of [
      read(file),
      use('output', { text: { alphabet: file, lines: 30 } }),
      read(file, { offset: 3 }),
    ]) {
      yield this.#reply([call])
    }
  }

  *#faulty({ faults }) {
    for (const fault of faults) yield FAULTS[fault] ?? this.#reply([{ name: 'write', args: '{"file_path":"a"b"}' }])
  }

  *#cutWrite() {
    const file_path = `part${this.#ids.length}.js`
    yield { ...this.#reply([cutAfter(9000, write(file_path, sourceFile('part', 300)))]), cut: true }
    yield this.#reply([use('retry_failed_write', { call_id: this.#offered() ?? 'none', file_path })])
  }

  #reply(uses, thinks) {
    const calls = uses.map((each, n) => ({ ...each, id: `call_${this.#reusesIds ? n : this.#ids.length + n}` }))
    this.#ids.push(...calls.map(({ id }) => id))
    return thinks ? { reasoning: '先想一想。', text: 'Next:\n下一步', calls } : { calls }
  }

  #call({ kind, ...call }) {
    const id = this.#ids.at(-1 - (call.earlier % this.#ids.length)) ?? 'none'
    switch (kind) {
      case 'read':
        return read(call.file, { limit: call.limit })
      case 'write':
        return write(call.file, sourceFile('next', call.lines) + call.ending)
      case 'retry':
        return use('retry_failed_write', { call_id: this.#offered() ?? id })
      case 'build':
        return bash(`make ${call.lines} ${call.errorAt}`)
      case 'longCommand':
        return bash(`python -c "${'print(1);'.repeat(100)}"`)
      case 'protected':
        return use(call.name, { text: call.text })
      case 'toDo':
        return use('todo_write', call)
      case 'offload':
        return use('offload_context', {
          [call.by]: { call_ids: [id], paths: [call.file], keep_last: call.earlier % 3 }[call.by],
        })
      case 'recall':
        return use('recall_context', { call_id: id })
      case 'malformed':
        return { name: call.name, args: call.raw }
      default:
        return use(kind, call)
    }
  }

  #offered() {
    return [...this.chat.last.text.matchAll(/retry_failed_write\(\{"call_id":"(.+?)"/g)].at(-1)?.[1]
  }

  #say(how) {
    const message = userMessage('还有一件事。One more thing.')
    this.sent.push(message.id)
    this.chat.agent[how](message)
  }

  #cancel() {
    this.chat.agent.cancel({ kind: 'user' }, { keepInbox: true })
  }
}
