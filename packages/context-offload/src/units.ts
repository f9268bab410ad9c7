import { asText, type Call, charsOf, type Reply, remember, type ViewNode } from '@dsh-lean-loop/core'
import { matches } from './pattern.ts'

/** An assistant message with tool calls, and all their results. */
export interface Unit {
  readonly reply: Reply
  readonly nodes: readonly ViewNode[]
  readonly chars: number
  /** The node just before it. */
  readonly before?: ViewNode
  /** The characters of the view before it. */
  readonly offset: number
  /** The characters of the results and user messages that lead up to it since the reply before. */
  readonly leadChars: number
}

/** Skills, the user's answers, approved plans and subagent reports: none of them can simply be fetched again. */
const PROTECTED = ['skill', 'ask_user_question', 'exit_plan_mode', 'subagent', 'subagent_*', 'workflow', 'ralph']

/** The units of the view in which every call has been answered, oldest first. */
export function unitsOf(view: readonly ViewNode[]): Unit[] {
  const units: Unit[] = []
  let offset = 0
  let leadChars = 0
  for (const [index, node] of view.entries()) {
    const { reply } = node
    if (reply && reply.calls.length > 0) {
      const nodes = view.slice(index, index + 1 + reply.calls.length)
      const whole =
        nodes.length > reply.calls.length && nodes.every((each) => each === node || each.call?.reply === reply)
      if (whole)
        units.push({
          reply,
          nodes,
          chars: charsOf(nodes),
          before: view[index - 1],
          offset,
          leadChars,
        })
    }
    offset += node.chars
    leadChars = node.role === 'tool' || node.role === 'user' ? leadChars + node.chars : 0
  }
  return units
}

/** Splits units, given in order, into runs with nothing between them. Each run shares a placeholder. */
export function runsOf(units: readonly Unit[]): Unit[][] {
  const runs: Unit[][] = []
  for (const unit of units) {
    const run = runs.at(-1)
    if (run && adjoins(run.at(-1), unit)) run.push(unit)
    else runs.push([unit])
  }
  return runs
}

export const adjoins = (first: Unit | undefined, second: Unit): boolean =>
  first !== undefined && first.nodes.at(-1) === second.before

/** Decides which units must stay word for word. */
export class Protection {
  readonly #patterns: readonly string[]
  readonly #protected = new WeakMap<Reply, boolean>()

  constructor(protectTools: readonly string[]) {
    this.#patterns = [...PROTECTED, ...protectTools]
  }

  /** The protected ones among a view's units. Of the to-do lists, only the newest is. */
  among(units: readonly Unit[]): Set<Unit> {
    const toDo = units.findLast(({ reply }) => writesToDo(reply))
    return new Set(units.filter((unit) => unit === toDo || this.#holdsProtected(unit.reply)))
  }

  #holdsProtected(reply: Reply): boolean {
    return remember(this.#protected, reply, () =>
      callsOf(reply).some(
        (call) => readsSubagent(call) || this.#patterns.some((pattern) => matches(pattern, call.name)),
      ),
    )
  }
}

const callsOf = ({ calls }: Reply): Call[] => calls.flatMap((call) => [call, ...call.nested])

const writesToDo = ({ calls }: Reply): boolean =>
  calls.some(({ name, answer, nested }) =>
    name === 'todo_write' ? answer?.result.status === 'ok' : nested.some((call) => call.name === 'todo_write'),
  )

const readsSubagent = (call: Call): boolean =>
  call.name === 'job_output' && /^(?:subagent|workflow)/.test(asText(call.args.job_id) ?? '')
