import {
  type Agent,
  type Change,
  changesOf,
  definePlugin,
  EDIT_TOOLS,
  type FileOnDisk,
  isAbsolute,
  isShell,
  type LiveCall,
  perTurn,
  READ_TOOLS,
  shellScript,
  type Verdict,
} from '@dsh-lean-loop/core'
import { Config } from './config.ts'
import { findLoss, mayStandIn } from './content-loss.ts'
import { Knowledge } from './knowledge.ts'
import { contentLoss, fileRewrite } from './messages.ts'
import { CODES } from './report.ts'
import { needlessRewrite } from './rewrite.ts'

export { Config, keys } from './config.ts'

export default definePlugin({
  name: 'mutation-guards',
  inject: ['tools'],
  Config,
  codes: CODES,
  setup(hooks, { enabled, fileMutationPolicy: policy }) {
    if (!enabled || policy.mode === 'off') return
    const turnOf = perTurn(() => ({ reminders: 0, knowledge: new Knowledge() }))

    async function judge(
      change: Change,
      file: FileOnDisk | undefined,
      call: LiveCall,
      agent: Agent,
    ): Promise<Verdict | undefined> {
      const { path } = change
      const isEdit = change.replaces !== undefined
      const text = await file?.text()
      if (!file || text === undefined) return undefined

      const turn = turnOf(agent)
      const tools = { read: agent.tool(...READ_TOOLS), edit: agent.tool(...EDIT_TOOLS) }
      const loss =
        policy.contentLoss !== 'off' &&
        findLoss(text, change, (lines) => turn.knowledge.unknown(lines, file, call, agent.history.view.seen))
      if (loss) return { refusal: contentLoss(path, loss, tools), enforce: policy.contentLoss === 'enforce' }

      const enforce = policy.mode === 'enforce'
      if (isEdit || !tools.edit || (!enforce && turn.reminders >= policy.reminderLimit)) return undefined
      const repeated = Buffer.byteLength(change.text) >= policy.minLargeWriteBytes && needlessRewrite(text, change.text)
      if (!repeated) return undefined
      turn.reminders++
      return { refusal: fileRewrite(path, repeated, tools.edit), enforce }
    }

    hooks.beforeCall(async (call, agent) => {
      const changes = changesOf(call).filter((change) =>
        change.replaces === undefined ? canLocate(change.path, call, agent) : mayStandIn(change),
      )
      const redirects = call.meaning.effect === 'unknown' && shellScript(call)?.includes('>')
      const paths = new Set([...changes.map(({ path }) => path), ...(redirects ? call.files : [])])
      const files = new Map<string, FileOnDisk | undefined>()
      for (const path of paths) files.set(path, await agent.file(path))
      turnOf(agent).knowledge.beforeCall(call, files.values())

      const verdicts: (Verdict | undefined)[] = []
      for (const change of changes) verdicts.push(await judge(change, files.get(change.path), call, agent))
      return verdicts.find((verdict) => verdict?.enforce) ?? verdicts.find(Boolean)
    })

    hooks.afterCall((call, result, agent) => void turnOf(agent).knowledge.afterCall(call, result))
  },
})

/** A persistent shell that has changed directory could mean any file by a relative path. */
function canLocate(path: string, { name }: LiveCall, agent: Agent): boolean {
  if (!isShell(name) || isAbsolute(path) || !agent.hasPersistentShell(name)) return true
  return !agent.history.entries.some((entry) => 'result' in entry && entry.call.meaning.directory !== undefined)
}
