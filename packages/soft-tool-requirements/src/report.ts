/** What the user reads of this plugin, in `/lean` and the web UI. */
import type { Declarations } from '@dsh-lean-loop/core'

export const CODES: Declarations['codes'] = {
  TOOL_REQUIRED: {
    refused: { en: 'Refused, because a required tool has not been called yet.', zh: '已拒绝：指定的工具还没有调用。' },
  },
}
