/** Keeps what the model sent for the calls that are logged with a stand-in, until the agent's next reply. */
import type { Execution, HostAgent } from './types.ts'

/** Each installed package has its own copy of this module, so the texts hang on a symbol that they all know. */
const SENT = Symbol.for('dsh-lean-loop.sent-arguments.v1')

export const keepSentArguments = (agent: HostAgent, byCallId: ReadonlyMap<string | undefined, string>): void =>
  void Reflect.set(agent, SENT, byCallId)

/** A running call's arguments as the model sent them. */
export const sentArguments = (agent: HostAgent, exec: Execution): unknown =>
  Reflect.get(agent, SENT)?.get(exec.callId) ?? exec.arguments
