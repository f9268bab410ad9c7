import type { Report } from '@dsh-lean-loop/core'
import { formatAmount, formatShare, savingsOf } from './figures.ts'
import { openTab } from './host/tabs.ts'
import type { SessionProps } from './host/types.ts'
import { Icon } from './icon.tsx'
import type { Translate } from './messages.ts'
import { useReport } from './use-report.ts'
import { useText } from './use-text.ts'

/** The running saving, under the composer. A click opens the tab. */
export function Chip({ sessionId }: SessionProps) {
  const text = useText()
  const { report } = useReport(sessionId)
  if (!report) return null
  return (
    <button
      type="button"
      className="lean-chip"
      title={text('chip.hint')}
      onClick={({ currentTarget }) => openTab(currentTarget, text('name'))}
    >
      <Icon />
      <span>{[...describeSaving(report, text), !report.rulesOn && text('chip.off')].filter(Boolean).join(' · ')}</span>
    </button>
  )
}

function describeSaving(report: Report, text: Translate): (string | undefined)[] {
  const savings = savingsOf(report)
  if (!savings) return [text('name')]
  const saved = savings.billWithout - savings.bill
  return [
    text(saved < 0 ? 'chip.cost' : 'chip.saved', { share: formatShare(saved, savings) }),
    formatAmount(saved, savings),
  ]
}
