/** What the user reads of this plugin, in `/lean` and the web UI. */
import type { Declarations } from '@dsh-lean-loop/core'

export const CODES: Declarations['codes'] = {
  NO_PROGRESS: {
    refused: { en: 'Refused, because it could bring nothing new.', zh: '已拒绝：这次调用不会带来新的结果。' },
    flagged: {
      en: 'It ran, and the model was told that it brought nothing new.',
      zh: '已执行，并提醒模型它没有带来新的结果。',
    },
    stopped: {
      en: 'The turn was stopped, because the model kept repeating itself.',
      zh: '模型一直在原地打转，本轮已停止。',
    },
  },
  SHELL_PAYLOAD_TOO_LARGE: {
    refused: { en: 'Refused, because the command is too long.', zh: '已拒绝：命令太长。' },
    flagged: {
      en: 'It ran, and the model was advised to save long scripts as files.',
      zh: '已执行，并建议模型把长脚本存成文件。',
    },
  },
}
