/** The calls through which DSH brings an agent instructions, or reports that cannot simply be fetched again. */
import { asText } from '../text.ts'
import type { Call } from '../types.ts'

const INSTRUCTING_TOOL = /^(?:skill|ask_user_question|exit_plan_mode|subagent(?:_.*)?|workflow|ralph)$/
const AGENT_JOB = /^(?:subagent|workflow)/

/** A skill, the user's answer, an approved plan, or the report of a subagent or workflow. */
export const bringsInstructions = (call: Call): boolean =>
  INSTRUCTING_TOOL.test(call.name) || (call.name === 'job_output' && AGENT_JOB.test(asText(call.args.job_id) ?? ''))

export const writesToDoList = ({ name }: Call): boolean => name === 'todo_write'

export const isMcpCall = ({ name }: Call): boolean => name.startsWith('mcp__') || name === 'read_mcp_resource'

/** Every folder in which DSH looks for skills by default is called `skills`. */
export const isSkillFile = (fileId: string): boolean => /(?:^|\/)skills\//i.test(fileId)
