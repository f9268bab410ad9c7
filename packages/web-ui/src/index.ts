import type { Context } from '@deepseek-ai/cordis'
import { serveWebRoutes } from '@dsh-lean-loop/core'
import { routes } from './routes.ts'
import type { RowSchemas } from './settings.ts'

/** The server half of the web UI. It answers the page, and has no part in any step. */
export const serveWebUi = (ctx: Context, schemas: RowSchemas): void => serveWebRoutes(ctx, routes(ctx, schemas))
