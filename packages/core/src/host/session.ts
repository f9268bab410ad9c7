import type { Session, SessionEvent } from './types.ts'

/** The room that 0.2's summariser keeps free, beside the reply. */
const SUMMARY_HEADROOM_TOKENS = 65_536
const SUMMARY_WINDOW_SHARE = 0.8

/** 0.1.0 has no `eventAt`, and its public `events` copies the whole log after every append. */
export const eventAt = (session: Session, seq: number): SessionEvent | undefined =>
  session.eventAt ? session.eventAt(seq) : session.log?.[seq]

/** The context size, in tokens, at which `compaction-basic` starts to summarise with its default settings. */
export function summaryThreshold(session: Session, contextWindow: number, maxTokens = 0): number {
  const share = contextWindow * SUMMARY_WINDOW_SHARE
  const budget = contextWindow - maxTokens - SUMMARY_HEADROOM_TOKENS
  return session.header.version >= 4 && budget > 0 ? Math.min(share, budget) : share
}

/** From 0.2 the wire protocol merges a user message into the tool results before it, which changes them too. */
export const mergesUserTurns = (session: Session): boolean => session.header.version >= 4
