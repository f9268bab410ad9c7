import { type Agent, asText, type Call, type History, perTurn } from '@dsh-lean-loop/core'
import type { Failure } from './failure.ts'
import { RETRY_TOOL } from './messages.ts'
import { type Snapshot, snapshot } from './snapshot.ts'

/** A failed call that the model can have redone. */
export interface Reference {
  /** The id that the model is offered. */
  readonly handle: string
  readonly call: Call
  readonly failure: Failure
  readonly before: Snapshot
  tries: number
  /** Whether a refusal has told the model what the call would destroy. Only then does `overwrite` count. */
  warned: boolean
}

/** An agent's open references, by handle. */
export const referencesOf = perTurn(() => new Map<string, Reference>())

export async function openReference(call: Call, failure: Failure, agent: Agent): Promise<Reference> {
  const handle = agent.history.pending(call.id)?.handle ?? call.id
  const before = await snapshot(call, agent)
  const reference = { handle, call, failure, before, tries: 0, warned: failure.cause === 'content-loss' }
  referencesOf(agent).set(handle, reference)
  return reference
}

/**
 * The entry that the model means by an id. It may give the id of a retry that was refused. And where a provider reuses
 * ids, it may give the id that it knows instead of the handle that it was offered.
 */
export function findById<Entry extends { readonly call: Call }>(
  byHandle: ReadonlyMap<string, Entry>,
  id: string,
  history: History,
): Entry | undefined {
  const find = (given?: string) =>
    byHandle.get(given ?? '') ?? [...byHandle.values()].findLast(({ call }) => call.id === given)
  const named = history.call(id)
  return find(id) ?? (named?.name === RETRY_TOOL.name ? find(asText(named.args.call_id)) : undefined)
}
