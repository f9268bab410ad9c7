/** What the user reads of this plugin, in `/lean` and the web UI. */
import type { Declarations } from '@dsh-lean-loop/core'

export const CODES: Declarations['codes'] = {
  NO_PROGRESS: {
    refused: {
      en: 'Refused, because the model already had its result and nothing had changed.',
      zh: '已拒绝：模型已经拿到过这个结果，之后也没有任何变化。',
    },
    flagged: {
      en: 'This step brought nothing new, and the model was told so.',
      zh: '这一步没有带来新的结果，已提醒模型。',
    },
    stopped: {
      en: 'The turn was stopped, because the model kept repeating itself. Send a message to go on.',
      zh: '模型一直在原地打转，本轮已停止。发送消息即可继续。',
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
