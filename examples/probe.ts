// What every example does with its agents: one short scripted task, and a few lines about what the plugins did.
import {
  type Call,
  hostUnderTest,
  inOrder,
  NPM_RELEASE,
  type RemoteAgent,
  read,
  refusalOf,
  Scratch,
  type ScratchOptions,
  sourceFile,
  use,
} from '@dsh-lean-loop/testkit/real'

const OUR_TOOLS = ['retry_failed_write', 'offload_context', 'recall_context']

export const FILES = { 'cart.js': sourceFile('cart', 100) }

/** A throwaway DSH home on the host in `DSH_BIN`, or on the release that needs only Node. */
export async function exampleHome(options: ScratchOptions = {}): Promise<Scratch> {
  return Scratch.create({ host: await hostUnderTest(NPM_RELEASE), files: FILES, ...options })
}

/** Reads a file, offloads it, and then asks four times for a file that is not there. */
export const MOVES = [
  read('cart.js'),
  use('offload_context', { paths: ['cart.js'] }),
  ...Array.from({ length: 4 }, () => read('missing.js')),
]

export async function probe(label: string, agent: RemoteAgent): Promise<void> {
  const turn = await agent.ask('Look around.', inOrder(...MOVES))
  if (turn.ends[0]?.error) throw new Error(`${label} failed: ${turn.ends[0].error.message}`)
  summarize(label, turn)
}

export function summarize(label: string, turn: { requests: { text: string; tools: string[] }[]; calls: Call[] }): void {
  const last = turn.requests.at(-1)
  if (!last) throw new Error(`${label} sent no request`)
  console.log(`${label}
  refused:   ${turn.calls
    .slice(-4)
    .map((call) => (refusalOf(call) ? 'yes' : 'no'))
    .join(' ')}
  offloaded: ${last.text.includes('[tool context offloaded') ? 'yes' : 'no'}
  our tools: ${OUR_TOOLS.filter((tool) => last.tools.includes(tool)).join(' ') || 'none'}`)
}
