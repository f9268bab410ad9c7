export { type Agent, follow, perAgent, perTurn } from './agent.ts'
export {
  asText,
  filesOf,
  isAbsolute,
  joinPath,
  parseArguments,
  patchOf,
  readsFile,
  samePath,
  shellScript,
} from './call.ts'
export { describeIssues, enabled, mode, type Plugin, section, withConfig } from './config.ts'
export { warn } from './faults.ts'
export { digest, fingerprint } from './fingerprint.ts'
export { History } from './history.ts'
export type { Hooks, Step } from './hooks.ts'
export { assertSameHost } from './host/context.ts'
export type { File } from './host/files.ts'
export { blocksOf, isError, sourceOf } from './host/messages.ts'
export { HOST_MARKERS, isSilent, linesRead, needlessArguments } from './host/results.ts'
export { configOfRow } from './host/rows.ts'
export { generationOf, marksFork, parseLogHeader } from './host/stored-log.ts'
export { EDIT_TOOLS, isShell, READ_TOOLS, WRITE_TOOLS } from './host/tool-names.ts'
export type { Block, Message, Session, SessionEvent } from './host/types.ts'
export { definePlugin } from './plugin.ts'
export { formatRefusal, parseRefusal } from './refusal.ts'
export { type ToolContext, type ToolOutput, toolSchema } from './registrations.ts'
export { remember } from './remember.ts'
export { parseShell, programOf, type SimpleCommand } from './shell.ts'
export { shellMeaning } from './shell-meaning.ts'
export { formatLines, type Line, linesOf, missingFrom, textsInView, unseenLines } from './sight.ts'
export { formatCount, oneLine, PLACEHOLDER_START } from './text.ts'
export type * from './types.ts'
export { CHARS_PER_TOKEN, charsOf, IMAGE_CHARS } from './view.ts'
