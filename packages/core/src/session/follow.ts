import { remember } from '../remember.ts'
import type { Entry, History } from '../types.ts'

/** State that is derived from a session's log: whenever it is handed out, it has observed every entry once. */
export function follow<State extends { observe(entry: Entry): void }>(
  create: (history: History) => State,
): (history: History) => State {
  const followers = new WeakMap<History, { state: State; next: number }>()
  return (history) => {
    const follower = remember(followers, history, () => ({ state: create(history), next: 0 }))
    const { entries } = history
    while (follower.next < entries.length) follower.state.observe(entries[follower.next++] as Entry)
    return follower.state
  }
}
