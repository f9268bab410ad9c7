import { useCallback, useMemo, useSyncExternalStore } from 'react'
import { ReportFeed } from './report-feed.ts'

/** The chip, the tab and the chat rows of a session share one feed, which lasts while any of them is shown. */
const feeds = new Map<string, WeakRef<ReportFeed>>()

function feedOf(sessionId: string): ReportFeed {
  const feed = feeds.get(sessionId)?.deref() ?? new ReportFeed(sessionId)
  feeds.set(sessionId, new WeakRef(feed))
  return feed
}

export function useReport(sessionId: string) {
  const feed = useMemo(() => feedOf(sessionId), [sessionId])
  const subscribe = useCallback((listener: () => void) => feed.subscribe(listener), [feed])
  return { ...useSyncExternalStore(subscribe, () => feed.state), refresh: () => feed.refresh() }
}
