/** The tools that DSH ships, by what they do. */
import type { Effect } from '../types.ts'

export const isShell = (tool: string): boolean => tool === 'bash' || tool === 'pwsh'

/** In code mode the model calls only this, and its program makes the other calls. */
export const CODE_TOOL = 'run_code'

/** The tools that can create a file, and those that can change part of one, best first. */
export const WRITE_TOOLS = ['write', 'str_replace_editor', 'apply_patch'] as const
export const EDIT_TOOLS = ['edit', 'str_replace_editor', 'apply_patch'] as const
export const READ_TOOLS = ['read', 'str_replace_editor', 'bash', 'pwsh'] as const

const tools = (effect: Effect, names: string) => names.split(/\s+/).map((name) => [name, effect] as const)

export const TOOL_EFFECTS: ReadonlyMap<string, Effect> = new Map([
  ...tools(
    'look',
    `read read_image glob grep web_search web_fetch skill job_list job_output get_goal list_agents schedule_list
    terminal_list terminal_read list_mcp_resources list_mcp_resource_templates read_mcp_resource list_subagent_models
    cordis_inspect_list cordis_inspect_query cordis_inspect_self`,
  ),
  ...tools('note', 'todo_write create_goal update_goal present'),
  ...tools('ask', 'ask_user_question exit_plan_mode'),
  ...tools('edit', 'write edit str_replace_editor apply_patch'),
])
