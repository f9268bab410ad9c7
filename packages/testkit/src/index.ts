/** What the in-process tests use. `@dsh-lean-loop/testkit/real` drives the real `dsh` command. */

export { boot, userMessage } from '../../cli/src/in-process/boot.ts'
export { Bench, FILES, HOST_FOLDER, hostHas, hostModule, SHELL } from './in-process/bench.ts'
export type { Chat, Move, Play } from './in-process/chat.ts'
export { type Answer, ScriptedAdapter } from './in-process/scripted-adapter.ts'
export * from './real/model/script.ts'
