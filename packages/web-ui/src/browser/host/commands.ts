import type { BrowserContext, CommandOutcome, TabProps } from './types.ts'

/** DSH runs no slash command in a subagent's session. */
export const useTakesCommands = ({ useSession }: TabProps): boolean => useSession(({ subagent }) => !subagent)

/** Runs a slash command as if the user had typed it. */
export async function runCommand(ctx: BrowserContext, sessionId: string, line: string): Promise<CommandOutcome> {
  const answer = await ctx.remote.commands.execute(sessionId, line, [])
  if (!answer.ok) return { kind: 'error', text: answer.error.message }
  return answer.value?.result ?? { kind: 'error' }
}

interface CommandRun {
  readonly type: string
  readonly seq: number
  readonly data: { readonly commandId: string; readonly name: string; readonly args?: string }
}

interface RowState {
  readonly key: string
  readonly id: string
  readonly state?: { readonly seq: number; readonly line: string }
  readonly start?: { readonly location: object }
}

/**
 * Gives each run of a command a chat row of the kind `kind`, just before its answer, with the typed line as its data.
 * DSH keeps a session on its welcome page, answers unseen, for as long as the chat holds nothing but answers.
 */
export function echoCommand(ctx: BrowserContext, command: string, kind: string): void {
  const definition = {
    kind,
    target: 'chat',
    match: ({ type, data }: CommandRun) =>
      type === 'command/run' && data.name === command ? { id: data.commandId, role: 'start' } : null,
    start: (_row: RowState, { event: { seq, data } }: { event: CommandRun }) => ({
      seq,
      line: `/${command}${data.args ?? ''}`.trim(),
    }),
    update: ({ state }: RowState) => state,
    buildViewNode: ({ key, id, state, start }: RowState) =>
      state && start
        ? {
            key,
            id,
            kind,
            target: 'chat',
            anchorSeq: state.seq - 0.1,
            location: start.location,
            visibility: 'visible',
            data: state.line,
          }
        : null,
  }
  ctx.effect(() => ctx.uiConversation.events.register(definition))
}
