/** The server side of DSH's web UI. */
import type { Context } from '@deepseek-ai/cordis'
import { runningAgent } from './context.ts'
import type { Session, SessionEvent } from './types.ts'

export interface WebRoute {
  /** Relative to the page, and under `api/`. */
  readonly path: string
  readonly methods: readonly ('GET' | 'POST')[]
  fetch(request: Request): Promise<Response>
}

interface Connection {
  readonly fetch?: { register(route: WebRoute & { requestBody: 'buffered' }): void }
}

interface Storage {
  stat(id: string): Promise<{ header: { origin?: string } } | undefined>
}

interface SessionQuery {
  readSession(id: string): Promise<{ session: Session['header']; events: SessionEvent[] }>
}

/**
 * Adds routes to the page's own connection, which admits only the signed-in owner. `configEditor` came with the web UI
 * of 0.2, so older hosts get no routes, and neither do profiles without a web UI.
 */
export function serveWebRoutes(ctx: Context, routes: readonly WebRoute[]): void {
  ctx.inject(['connection', 'configEditor'], (scoped) => {
    const connection: Connection = Reflect.get(scoped, 'connection')
    for (const route of routes)
      connection.fetch?.register({ ...route, path: `/${route.path}`, requestBody: 'buffered' })
  })
}

export const loadedSession = (ctx: Context, id: string): Session | undefined => runningAgent(ctx, id)?.session

/**
 * A read-only copy of a subagent's session, which stays on disk when the user opens it. DSH loads any other session
 * then, and reading it here as well would only slow that down.
 */
export async function storedSubagentSession(ctx: Context, id: string): Promise<Session | undefined> {
  const storage: Storage | undefined = ctx.get('sessionPersistence' as string)
  const query: SessionQuery | undefined = ctx.get('sessionQuery' as string)
  if (!query || (await storage?.stat(id))?.header.origin !== 'subagent') return undefined
  const { session: header, events } = await query.readSession(id)
  const append = () => {
    throw new Error('A stored session is read-only.')
  }
  return { id, header, seq: events.length, eventAt: (seq) => events[seq], append }
}

/** Whether `ctx` is that of the profile row `id`. */
export const isRow = ({ fiber }: Context, id: string): boolean => Reflect.get(fiber, 'entry')?.options.id === id
