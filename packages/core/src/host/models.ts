/** How the models behind DSH's routes treat a history that changes. */
import type { Context } from '@deepseek-ai/cordis'
import { remember } from '../remember.ts'
import type { History, Route, ViewNode } from '../types.ts'

const CLAUDE = /claude|(?<![a-z])(?:opus|sonnet|haiku|fable|mythos)(?![a-z])/i
/** `4-5`, `4.5` or `4`. A date or a revision, as in `4-20250514` or `4-v1`, is no minor version. */
const VERSION = /^[a-z\s_-]*(\d{1,2})(?:[._-](\d{1,2}))?(?!\d)/i

export const isClaude = ({ provider, model }: Route): boolean => CLAUDE.test(model) || provider === 'anthropic'

/**
 * Whether the model signs each thinking block together with all that came before it, so that the API rejects the
 * session for good once anything that was sent has changed. Claude does from 5.5, and Fable and Mythos from 5.1.
 * A Claude whose name does not show it to be older is taken to.
 */
export function bindsReasoning(route: Route): boolean {
  if (!isClaude(route)) return false
  const start = route.model.search(CLAUDE)
  const [, major, minor = 0] = (start >= 0 && VERSION.exec(route.model.slice(start))) || []
  if (major === undefined) return true
  return Number(major) > 5 || (Number(major) === 5 && Number(minor) >= (/fable|mythos/i.test(route.model) ? 1 : 5))
}

/**
 * The index of the newest reply that must stay as it was sent, with all before it: -1 if there is none, and
 * `Infinity` on a model that binds its reasoning. An earlier model's replies count, since the user can switch back.
 */
export function boundThrough({ route, view }: History): number {
  if (bindsReasoning(route)) return Infinity
  const last = view.nodes.findLast((node) => node.reply && remember(boundNodes, node, () => isBoundReply(node)))
  return last?.reply?.index ?? -1
}

const boundNodes = new WeakMap<ViewNode, boolean>()

/** A gateway can serve Claude under any name, and the pi-ai adapter logs the name that came with the answer. */
function isBoundReply({ reply, message }: ViewNode): boolean {
  if (!reply) return false
  const { replayState } = message.source as { replayState?: { response?: { responseModel?: unknown } } }
  const model = replayState?.response?.responseModel
  return bindsReasoning(reply.request.route) || (typeof model === 'string' && bindsReasoning({ provider: '', model }))
}

interface Adapter {
  readonly config?: { profiles?(): ReadonlyMap<string, { readonly cacheRetention?: string }> }
}

/** Whether the user has asked the pi-ai adapter for a provider's long cache. No service tells, so this looks inside. */
export function keepsCacheLong(ctx: Context, provider: string): boolean {
  const llm: { adapters?: ReadonlyMap<string, { adapter?: Adapter }> } | undefined = ctx.get('llm' as string)
  const profile = llm?.adapters?.get(provider)?.adapter?.config?.profiles?.().get(provider)
  return (profile?.cacheRetention ?? process.env.PI_CACHE_RETENTION) === 'long'
}
