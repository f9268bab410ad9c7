import type { Notice, Refusal } from '@dsh-lean-loop/core'
import type { ToolRequirement } from './requirements.ts'

const describe = ({ toolName, reason }: ToolRequirement): string =>
  `This task needs a call of ${toolName}.${reason ? ` Reason: ${reason}` : ''}`

export const reminder = (requirements: readonly ToolRequirement[]): Notice => ({
  source: 'loop-tool-requirement',
  summary: 'A tool is required',
  text: [
    ...requirements.map(describe),
    'Make that call before you change anything or finish. You may look around first.',
  ].join('\n'),
})

export const toolRequired = (requirement: ToolRequirement): Refusal => ({
  code: 'TOOL_REQUIRED',
  message: describe(requirement),
  nextAction: `Call ${requirement.toolName} first.`,
  retryable: true,
})
