import type { Savings } from '@dsh-lean-loop/core'
import { formatAmount, formatShare } from '../figures.ts'
import { useText } from '../use-text.ts'

/** The saving, and what each cause added to the bill or took off it. */
export function Bill({ savings }: { savings: Savings }) {
  const text = useText()
  const { bill, billWithout, currency, parts } = savings
  const saved = billWithout - bill
  const money = { bill: formatAmount(bill, savings), without: formatAmount(billWithout, savings) }
  return (
    <section>
      <h3 className="lean-headline">
        {text(saved < 0 ? 'bill.cost' : 'bill.saved', { share: formatShare(saved, savings) })}
      </h3>
      <p className="lean-hint">{text(currency ? 'bill.money' : 'bill.noPrice', money)}</p>
      <h4>{text('bill.parts')}</h4>
      <dl className="lean-parts">
        {Object.entries(parts).map(([part, amount]) => (
          <div key={part}>
            <dt>{text(`part.${part as keyof typeof parts}`)}</dt>
            <dd>{amount === 0 ? '–' : `${amount > 0 ? '−' : '+'}${formatShare(amount, savings)}`}</dd>
          </div>
        ))}
      </dl>
    </section>
  )
}
