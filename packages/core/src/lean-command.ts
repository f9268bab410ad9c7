import type { Context } from '@deepseek-ai/cordis'
import { claim, holdersFor } from './claims.ts'
import { type History, parseSwitch } from './history.ts'
import { registerCommand } from './registrations.ts'
import type { Refusal, Report } from './types.ts'

const REFUSALS_LISTED = 5
const ON = 'Refusals are on for this session. /lean off turns them off.'
const OFF = 'Refusals are off for this session. /lean on turns them back on.'

/** Every plugin brings `/lean`, and one of them registers it in each scope. */
export function claimLeanCommand(ctx: Context): void {
  const start = () =>
    registerCommand(ctx, {
      name: 'lean',
      description: 'Show what dsh-lean-loop refused, recovered and saved, or switch its refusals',
      hint: '[on|off]',
      run(input, { history }, host) {
        // The host has logged this run already, and the log is the switch.
        const state = history.refusalsOn ? ON : OFF
        if (parseSwitch(input) !== undefined) return state
        if (input) throw new Error(`Unknown option "${input}". Use /lean, /lean on or /lean off.`)
        const reports = [
          reportRefusals(history),
          ...holdersFor(ctx, host).flatMap((holder) => holder.report?.(host) ?? []),
        ]
        const headlines = reports.map(({ headline }) => headline).join(' ')
        return [headlines, ...reports.flatMap(({ details = [] }) => details), state].join('\n')
      },
    })
  claim(ctx, '/lean', { configured: false, start })
}

function reportRefusals({ entries }: History): Report {
  const refused: (Refusal & { tool: string })[] = entries.flatMap((entry) =>
    'result' in entry && entry.result.refusal ? { ...entry.result.refusal, tool: entry.call.name } : [],
  )
  if (refused.length === 0) return { headline: 'Refused: nothing.' }
  const counts = Array.from(
    Map.groupBy(refused, ({ code }) => code),
    ([code, { length }]) => `${length} ${code}`,
  )
  const reasons = new Set(refused.map(({ tool, code, message }) => `- ${tool}, ${code}: ${message}`).reverse())
  return {
    headline: `Refused: ${refused.length} call(s).`,
    details: [`Refusals (${counts.join(', ')}), newest first:`, ...reasons.values().take(REFUSALS_LISTED)],
  }
}
