/** What goes on around an agent's calls: its jobs, its subagents and its sandbox. */
import type { HostAgent, Session } from './types.ts'

interface Job {
  readonly status: string
}

interface Services {
  jobs: { list(owner: HostAgent | string): readonly Job[] }
  agents: { list(): readonly { status: string; session: { header: { parentSession?: string } } }[] }
  sandboxPolicy: { resolve(request: { session: Session }): { mode: string } }
}

const ENDED = new Set(['completed', 'failed', 'killed'])

/** Whether a job or subagent of this agent is running, and so may change files at any moment. */
export function hasBackgroundWork(agent: HostAgent): boolean {
  const { id, header } = agent.session
  // 0.1 knows a job's owner by its agent, and 0.2 by its id.
  const jobs = serviceOf(agent, 'jobs')?.list(header.version >= 4 ? id : agent) ?? []
  const agents = serviceOf(agent, 'agents')?.list() ?? []
  return (
    jobs.some(({ status }) => !ENDED.has(status)) ||
    agents.some(({ status, session }) => status === 'running' && session.header.parentSession === id)
  )
}

export const isReadOnly = (agent: HostAgent): boolean =>
  serviceOf(agent, 'sandboxPolicy')?.resolve({ session: agent.session }).mode === 'read-only'

const serviceOf = <Name extends keyof Services>({ ctx }: HostAgent, name: Name): Services[Name] | undefined =>
  ctx.get(name) as Services[Name] | undefined
