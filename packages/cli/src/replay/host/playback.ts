import type { Agent } from '@deepseek-ai/dsh-agent'
import type { Message, TokenUsage } from '@deepseek-ai/dsh-llm'
import type { Session } from '@deepseek-ai/dsh-session'
import type { SessionHistory } from '@dsh-lean-loop/core'
import type { Answer } from '../../in-process/scripted-adapter.ts'
import { type Call, type LogEvent, type Prompt, type Recording, type Step, sameRoute } from '../recording.ts'
import { RecordedFiles } from './recorded-files.ts'
import { RecordedHost } from './recorded-host.ts'
import { recordedResult } from './stand-in.ts'
import { Summariser, toMessage } from './summariser.ts'

/** Sees each request, and returns the usage that the provider reports for it. */
export type Provider = (step: Step, messages: readonly Message[]) => TokenUsage

/** Other agents can go on after a reply without calls. DSH needs a prompt for that. */
const CONTINUE: Prompt = { text: 'Continue.', source: 'user' }
/** The length of DeepSeek's call ids, which placeholders repeat. */
const ID_CHARS = 32

/** Plays the user, the model and the tools of one recording to one agent. */
export class Playback {
  /** The time of the step that is being played. */
  now: number
  /** The recorded call behind each id that the loop has been given. */
  readonly calls = new Map<string, Call>()

  readonly #files = new RecordedFiles()
  readonly #recording: Recording
  readonly #steps: readonly Step[]
  readonly #provider: Provider
  #view = (): Message[] => []
  #played = 0
  /** The step that the running turn goes on to. */
  #due?: Step
  #failure?: unknown

  constructor(recording: Recording, provider: Provider) {
    this.#recording = recording
    this.#steps = recording.steps
    this.#provider = provider
    this.now = this.#steps.find(({ time }) => time)?.time ?? 0
  }

  async drive(agent: Agent, history: SessionHistory): Promise<void> {
    this.#attach(agent, new RecordedHost(history, this.#recording))
    this.#standInForTools(agent, history)
    for (let step = this.#steps[0]; step; step = this.#steps[this.#played]) {
      this.#due = step
      for (const prompt of step.prompts.slice(0, -1)) agent.inject(toMessage(prompt))
      agent.followup(toMessage(step.prompts.at(-1) ?? CONTINUE))
      await agent.whenIdle()
      if (this.#due || this.#failure) {
        throw new Error(`the loop gave up at step ${this.#played + 1}`, { cause: this.#failure })
      }
    }
  }

  /** The little of the host's `fs` service that a recording can answer. */
  fileService(history: SessionHistory): object {
    return {
      resolve: async (path: string) => ({ displayPath: history.fileId(path) }),
      stat: async ({ displayPath }: { displayPath: string }) => ({ version: this.#files.versionOf(displayPath) }),
    }
  }

  answer(): Answer {
    const step = this.#steps[this.#played++] as Step
    const next = this.#steps[this.#played]
    this.#due = step.calls.length > 0 && next?.turn === step.turn ? next : undefined
    const calls = step.calls.map((call) => {
      const id = `${this.calls.size}`.padStart(ID_CHARS, 'call_'.padEnd(ID_CHARS, '0'))
      this.calls.set(id, call)
      return { id, name: call.name, arguments: call.arguments }
    })
    return { reasoning: step.reasoning, text: step.text, calls, usage: this.#provider(step, this.#view()) }
  }

  #attach(agent: Agent, host: RecordedHost): void {
    const { ctx, session } = agent
    const summariser = new Summariser(session)

    // The loop deep-freezes all messages again for every request, which would be most of a long replay's time.
    // So they go to the provider straight from the session.
    this.#view = session.deriveMessages.bind(session)
    session.deriveMessages = () => []

    ctx.on('agent/error', ({ error }) => {
      this.#failure = error
    })
    ctx.on('session/event', (_session, event) => {
      summariser.observe(event)
      host.observe(event)
      // The next step's prompts arrive while the tools run, since a listener cannot append to the log.
      if (event.type === 'assistant/message') {
        queueMicrotask(() => {
          for (const prompt of this.#due?.prompts ?? []) agent.inject(toMessage(prompt))
        })
      }
    })
    ctx.on(
      'agent/pre-step',
      async (_step, next) => {
        // The recorded turn ended here: it was cancelled, it failed, or the recording stops.
        if (!this.#due) return { kind: 'reject' }
        const { time = 0, route, summary, switches = [] } = this.#due
        this.now = Math.max(this.now, time)
        host.enter(this.#due)
        if (!sameRoute(route, this.#steps[this.#played - 1]?.route ?? route)) {
          append(session, { type: 'model/selection', data: route })
        }
        if (summary) summariser.apply(summary)
        for (const event of switches) append(session, event)
        return next()
      },
      { prepend: true },
    )
    ctx.on('agent/request', async (_request, next) => ({ ...(await next()), ...this.#due?.route }))
  }

  #standInForTools({ ctx, session }: Agent, history: SessionHistory): void {
    ctx.on(
      'tools/pre-execute',
      ({ callId }, next) => {
        this.#files.expect(this.calls.get(callId))
        return next()
      },
      { prepend: true },
    )
    ctx.on('tools/execute', async ({ callId }) => {
      const call = this.calls.get(callId) as Call
      this.#files.ran(history.pending(callId)?.meaning.effect)
      this.now = Math.max(this.now, call.time ?? 0)
      for (const { type, data } of call.nested ?? []) append(session, { type, data: { ...data, rootCallId: callId } })
      return recordedResult(call)
    })
  }
}

/** Untyped, because the event can be one of a later DSH release. */
const append = (session: Session, { type, data }: LogEvent) => session.append(type as 'turn/start', data as never)
