/** What the user reads of this plugin, in `/lean` and the web UI. */
import type { Declarations } from '@dsh-lean-loop/core'

export const CODES: Declarations['codes'] = {
  CONTENT_LOSS: {
    refused: {
      en: 'Refused, because it would have destroyed content of the file.',
      zh: '已拒绝：这次写入会丢掉文件里的内容。',
    },
    flagged: {
      en: 'It ran, and the model was told that it dropped content of the file.',
      zh: '已执行，并提醒模型文件里有内容被丢掉了。',
    },
  },
  FILE_REWRITE: {
    refused: {
      en: 'Refused, because an edit would do instead of rewriting the file.',
      zh: '已拒绝：局部编辑就够了，不必重写整个文件。',
    },
    flagged: {
      en: 'It ran, and the model was advised to edit instead of rewriting.',
      zh: '已执行，并建议模型用局部编辑代替重写。',
    },
  },
}
