import {
  type Agent,
  definePlugin,
  EDIT_TOOLS,
  isShell,
  type LiveCall,
  perTurn,
  READ_TOOLS,
  type Verdict,
} from '@dsh-lean-loop/core'
import { type Change, changesOf, isAbsolute } from './changes.ts'
import { Config } from './config.ts'
import { findLoss, mayStandIn } from './content-loss.ts'
import { unknownLines } from './knowledge.ts'
import { contentLoss, fileRewrite } from './messages.ts'
import { needlessRewrite } from './rewrite.ts'

export { Config, keys } from './config.ts'

export default definePlugin({
  name: 'mutation-guards',
  inject: ['tools'],
  Config,
  setup(hooks, { enabled, fileMutationPolicy: policy }) {
    if (!enabled || policy.mode === 'off') return
    const turnOf = perTurn(() => ({
      reminders: 0,
      /** The files that did not exist when the model first wrote to them. */
      created: new Set<string>(),
      /** What each running program has read and written so far. */
      seenByProgram: new Map<string | undefined, string[]>(),
    }))
    const creating = new WeakMap<LiveCall, string[]>()

    async function judge(change: Change, call: LiveCall, agent: Agent): Promise<Verdict | undefined> {
      const isEdit = change.replaces !== undefined
      if (isEdit ? !mayStandIn(change) : !canLocate(change, call, agent)) return undefined
      const file = await agent.file(change.path)
      if (file && !file.version) creating.set(call, [...(creating.get(call) ?? []), file.key])
      const text = await file?.text()
      if (!file || text === undefined) return undefined

      const turn = turnOf(agent)
      const tools = { read: agent.tool(...READ_TOOLS), edit: agent.tool(...EDIT_TOOLS) }
      const loss =
        policy.contentLoss !== 'off' &&
        findLoss(text, change, (lines) =>
          turn.created.has(file.key)
            ? []
            : unknownLines(lines, change.path, agent.history.view.nodes, turn.seenByProgram.get(call.parentId) ?? []),
        )
      if (loss) return { refusal: contentLoss(change.path, loss, tools), enforce: policy.contentLoss === 'enforce' }

      const enforce = policy.mode === 'enforce'
      if (isEdit || !tools.edit || (!enforce && turn.reminders >= policy.reminderLimit)) return undefined
      const repeated = Buffer.byteLength(change.text) >= policy.minLargeWriteBytes && needlessRewrite(text, change.text)
      if (!repeated) return undefined
      turn.reminders++
      return { refusal: fileRewrite(change.path, repeated, tools.edit), enforce }
    }

    hooks.beforeCall(async (call, agent) => {
      const verdicts: (Verdict | undefined)[] = []
      for (const change of changesOf(call)) verdicts.push(await judge(change, call, agent))
      return verdicts.find((verdict) => verdict?.enforce) ?? verdicts.find(Boolean)
    })

    hooks.afterCall((call, result, agent) => {
      const { created, seenByProgram } = turnOf(agent)
      seenByProgram.delete(call.id)
      if (result.status === 'failed' || result.status === 'refused') return
      for (const key of creating.get(call) ?? []) created.add(key)
      if (!call.parentId) return
      const seen = seenByProgram.get(call.parentId) ?? []
      seen.push(result.text, ...changesOf(call).map(({ text }) => text))
      seenByProgram.set(call.parentId, seen)
    })
  },
})

/** A persistent shell that has changed directory could mean any file by a relative path. */
function canLocate({ path }: Change, { name }: LiveCall, agent: Agent): boolean {
  if (!isShell(name) || isAbsolute(path) || !agent.hasPersistentShell(name)) return true
  return !agent.history.entries.some((entry) => 'call' in entry && entry.call.meaning.directory !== undefined)
}
