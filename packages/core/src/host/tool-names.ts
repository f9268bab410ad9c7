/** The tools that DSH ships, by what they do, and the arguments that they take. */
import type { Args, Effect, Notice } from '../types.ts'

export const isShell = (tool: string): boolean => tool === 'bash' || tool === 'pwsh'

/** In code mode the model calls only this, and its program makes the other calls. */
export const CODE_TOOL = 'run_code'

/** The tools that can create a file, and those that can change part of one, best first. */
export const WRITE_TOOLS = ['write', 'str_replace_editor', 'apply_patch'] as const
export const EDIT_TOOLS = ['edit', 'str_replace_editor', 'apply_patch'] as const
export const READ_TOOLS = ['read', 'str_replace_editor', 'bash', 'pwsh'] as const

/** Reads a background job, and with `wait: true` blocks until it ends. */
export const JOB_OUTPUT_TOOL = 'job_output'
/** The tools that look at work which goes on in the background. */
export const POLLING_TOOLS: readonly string[] = [
  JOB_OUTPUT_TOOL,
  'job_list',
  'list_agents',
  'terminal_read',
  'team_task_get',
  'team_task_list',
]

/** Whether a message opens one of the rounds that the goal tools set going. */
export const isGoalRound = ({ source }: Notice): boolean => source === 'goal'

const tools = (effect: Effect, names: string) => names.split(/\s+/).map((name) => [name, effect] as const)

const TOOL_EFFECTS: ReadonlyMap<string, Effect> = new Map([
  ...tools(
    'look',
    `read read_image glob grep lsp web_search web_fetch skill get_goal schedule_list terminal_list wait_agent
    list_mcp_resources list_mcp_resource_templates read_mcp_resource list_subagent_models cordis_inspect_list
    cordis_inspect_query cordis_inspect_self session_event_read session_event_search session_event_trace session_search
    session_trace load_workspace_dependencies ${POLLING_TOOLS.join(' ')}`,
  ),
  ...tools('note', 'todo_write create_goal update_goal present'),
  ...tools('ask', 'ask_user_question exit_plan_mode'),
  ...tools('edit', 'write edit str_replace_editor apply_patch'),
  ...tools('unknown', `bash pwsh ${CODE_TOOL} subagent subagent_fork terminal_send working_directory`),
])

const TIME_LIMITS = ['timeout', 'timeoutMs', 'timeout_ms']
const INCIDENTAL = ['description', 'justification', ...TIME_LIMITS]

/** Undefined for a tool of another plugin or of an MCP server. */
export function effectOfHostTool(tool: string, args: Args): Effect | undefined {
  if (tool === 'str_replace_editor' && args.command === 'view') return 'look'
  if (tool === 'working_directory' && !args.cd) return 'look'
  return TOOL_EFFECTS.get(tool)
}

/** The arguments that describe or limit a call without changing what it does. Other tools may mean anything by them. */
export const incidentalArguments = (tool: string): readonly string[] => (TOOL_EFFECTS.has(tool) ? INCIDENTAL : [])

/** The time limit that a call asks for. Without one the host's default applies. */
export const timeLimitOf = (args: Args): number | undefined =>
  TIME_LIMITS.map((key) => args[key]).find((limit) => typeof limit === 'number')

/** The lines, from 1, that a call of a file tool asks to see. */
export function linesAskedFor(tool: string, args: Args): { first: number; last: number } | undefined {
  const { offset = 1, limit = Infinity, command, view_range: range = [1, -1] } = args
  if (tool === 'read' && typeof offset === 'number' && typeof limit === 'number')
    return { first: offset, last: offset + limit - 1 }
  if (tool !== 'str_replace_editor' || command !== 'view' || !Array.isArray(range)) return undefined
  const [first, last] = range
  return typeof first === 'number' && typeof last === 'number'
    ? { first, last: last === -1 ? Infinity : last }
    : undefined
}

/** The arguments of the edit that would undo this one. */
export function reverseEdit(args: Args): Args | undefined {
  if ('old_string' in args) return { ...args, old_string: args.new_string, new_string: args.old_string }
  return 'old_str' in args ? { ...args, old_str: args.new_str, new_str: args.old_str } : undefined
}
