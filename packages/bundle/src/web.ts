import type { Context } from '@deepseek-ai/cordis'
import { isRow } from '@dsh-lean-loop/core'
import { rowSchema } from '@dsh-lean-loop/loop-replacement'
import { serveWebUi } from '@dsh-lean-loop/web-ui'
import offload from './offload.ts'
import policy from './policy.ts'
import replies from './replies.ts'

/** DSH loads a package's browser code only for a row that names the bare package, so the main entry has two uses. */
export const isWebRow = (ctx: Context): boolean => isRow(ctx, 'dsh-lean-loop:web')

export const mountWebUi = (ctx: Context): void =>
  serveWebUi(ctx, { loop: rowSchema(policy.Config), offload: offload.Config, replies: replies.Config })
