import type { Context } from '@deepseek-ai/cordis'
import { loadedSession, reportOn, storedSubagentSession, type WebRoute } from '@dsh-lean-loop/core'
import { REPORT_ROUTE, type ReportVersion, SETTINGS_ROUTE } from './protocol.ts'
import { type RowSchemas, readSettings, saveSetting } from './settings.ts'

const headers = { 'cache-control': 'no-store' }

export const routes = (ctx: Context, schemas: RowSchemas): WebRoute[] => [
  { path: REPORT_ROUTE, methods: ['GET'], fetch: asJson(({ url }) => newerReport(ctx, new URL(url).searchParams)) },
  {
    path: SETTINGS_ROUTE,
    methods: ['GET', 'POST'],
    fetch: asJson(async (request) => {
      if (request.method === 'POST') {
        const { name, value } = Object(await request.json())
        await saveSetting(ctx, schemas, name, value)
      }
      return readSettings(ctx, schemas)
    }),
  },
]

/** A report comes from the log alone, so the log's length is its version. A log that is not loaded does not grow. */
async function newerReport(ctx: Context, query: URLSearchParams): Promise<ReportVersion | undefined> {
  const id = query.get('session') ?? ''
  const loaded = loadedSession(ctx, id)
  const version = String(loaded?.seq ?? 'stored')
  if (version === query.get('seen')) return undefined
  const session = loaded ?? (await storedSubagentSession(ctx, id))
  return session && { version, report: reportOn(ctx, session) }
}

/** What `answer` throws reaches the page as a sentence. */
const asJson = (answer: (request: Request) => Promise<object | undefined>) => async (request: Request) => {
  try {
    const body = await answer(request)
    return body ? Response.json(body, { headers }) : new Response(null, { status: 204, headers })
  } catch (error) {
    return new Response(error instanceof Error ? error.message : String(error), { status: 400, headers })
  }
}
