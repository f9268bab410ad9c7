/** What the in-process tests use. `@dsh-lean-loop/testkit/real` drives the real `dsh` command. */
export { Bench, FILES, hostHas, hostModule, SHELL } from './in-process/bench.ts'
export { boot, userMessage } from './in-process/boot.ts'
export type { Chat, Move, Play } from './in-process/chat.ts'
export { type Answer, ScriptedAdapter } from './in-process/scripted-adapter.ts'
export { bash, edit, read, refusalOf, runCode, sourceFile, use, write } from './real/model/script.ts'
