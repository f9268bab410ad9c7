import type { Report, Savings } from '@dsh-lean-loop/core'

/** Until the plugins have stepped in there is nothing to compare, and `/lean` gives no figures either. */
export const savingsOf = ({ interventions, savings }: Report): Savings | undefined =>
  interventions.length > 0 && savings?.billWithout ? savings : undefined

/** An amount as a share of the bill without the plugins, without its sign. */
export const formatShare = (amount: number, { billWithout }: Savings): string =>
  `${((100 * Math.abs(amount)) / billWithout).toFixed(1)}%`

/** An amount in money, without its sign, if the price is known. */
export const formatAmount = (amount: number, { currency }: Savings): string | undefined =>
  currency &&
  Math.abs(amount).toLocaleString('en-US', {
    style: 'currency',
    currency,
    ...(Math.abs(amount) < 1 && { minimumSignificantDigits: 2, maximumSignificantDigits: 2 }),
  })

/** DSH writes token counts this way in every language. */
export const formatTokens = new Intl.NumberFormat('en-US', { notation: 'compact', maximumSignificantDigits: 3 }).format
