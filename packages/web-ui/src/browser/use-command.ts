import { useState } from 'react'
import { runCommand } from './host/commands.ts'
import { useHost } from './host/slots.tsx'
import type { CommandOutcome } from './host/types.ts'
import { useReport } from './use-report.ts'

/** Runs `/lean …` for a button, so that a click and a typed command are the same thing, also in the log. */
export function useLeanCommand(sessionId: string) {
  const host = useHost()
  const { refresh } = useReport(sessionId)
  const [state, setState] = useState<{ running?: boolean; outcome?: CommandOutcome }>({})

  async function run(input: string): Promise<void> {
    setState({ running: true })
    const outcome = await runCommand(host, sessionId, `/lean ${input}`)
    await refresh()
    setState({ outcome })
  }

  return { ...state, run }
}
