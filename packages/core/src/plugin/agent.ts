import type { Context } from '@deepseek-ai/cordis'
import { ToolCall } from '../calls/call.ts'
import { rootOf, runningAgent, userSessionId } from '../host/context.ts'
import { shellCanSee } from '../host/escalation.ts'
import { findFile } from '../host/files.ts'
import { hasBackgroundWork, isReadOnly } from '../host/jobs.ts'
import { replaceNodes, replaceResult } from '../host/replace.ts'
import { promptChangedAfter } from '../host/replace-timing.ts'
import { mayOverwrite } from '../host/run-nested.ts'
import { sentArguments } from '../host/stream-sent.ts'
import { hasTool, isPersistentShell } from '../host/tools.ts'
import type { Execution, HostAgent, Session } from '../host/types.ts'
import { remember } from '../remember.ts'
import { SessionHistory } from '../session/history.ts'
import type { Agent, LiveCall } from '../types.ts'
import { activeMounts } from './mounts.ts'

const histories = new WeakMap<Session, SessionHistory>()
const agents = new WeakMap<HostAgent, Agent>()
const liveCalls = new WeakMap<Execution, LiveCall>()

/** A session's history, up to its newest event. */
export const historyOf = (ctx: Context, session: Session): SessionHistory =>
  remember(histories, session, () => new SessionHistory(session, declaredTraits(rootOf(ctx), session.id))).sync()

/** A session can outlive its agent, so this holds on to nothing but the root. */
const declaredTraits = (root: Context, sessionId: string) => (tool: string) =>
  activeMounts(root, runningAgent(root, sessionId))
    .find(({ tools }) => tools?.has(tool))
    ?.tools?.get(tool)

/** One of the host's agents, as the plugins see it. */
export const agentOf = (host: HostAgent): Agent =>
  remember(
    agents,
    host,
    (): Agent => ({
      get history() {
        return historyOf(host.ctx, host.session)
      },
      userSessionId: userSessionId(host),
      tool: (...names) => names.find((name) => hasTool(host, name)),
      hasPersistentShell: (name) => isPersistentShell(host, name),
      shellCanSee: (path) => shellCanSee(host, path),
      hasBackgroundWork: () => hasBackgroundWork(host),
      isReadOnly: () => isReadOnly(host),
      async file(path) {
        const file = await findFile(host, path)
        return file && { ...file, id: this.history.fileId(file.absolutePath) }
      },
      replace: (nodes, notice) => replaceNodes(host, nodes, notice),
      shorten: (node, text) => replaceResult(host, node, text),
      get promptChanging() {
        return promptChangedAfter(host, this.history.view.nodes.findLast(({ reply }) => reply)?.seq ?? 0)
      },
    }),
  )

/** The same object for every plugin that judges one execution, so that its meaning is worked out once. */
export const liveCallOf = (exec: Execution, host: HostAgent): LiveCall =>
  remember(liveCalls, exec, () => {
    const { callId, name, parent, rootCallId } = exec
    const input = sentArguments(host, exec)
    const call = new ToolCall(callId, name, input, historyOf(host.ctx, host.session).callContext)
    return Object.assign(call, { parentId: parent && rootCallId, overwrite: mayOverwrite(exec) })
  })
