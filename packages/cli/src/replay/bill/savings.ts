import type { Savings } from '@dsh-lean-loop/core'
import { BASELINE, OURS } from '../rules.ts'
import { sum } from '../sums.ts'
import type { Reading } from './tariff.ts'

/**
 * The meter's figures, in the form of `/lean`. The meter cannot tell a fold from an offload, so folding's part comes
 * from the plugin's `own` account, and offload's is what remains.
 */
export function savingsIn(readings: ReadonlyMap<string, readonly Reading[]>, priced: boolean, own?: Savings): Savings {
  const [stock = [], ours = []] = [readings.get(BASELINE), readings.get(OURS)]
  const whole = ({ input, output }: Reading) => input + output
  const [bill, billWithout] = [sum(ours, whole), sum(stock, whole)]
  const folding = own?.parts.folding ?? 0
  const refetching = sum(stock, ({ lookUp }) => lookUp) - sum(ours, ({ lookUp }) => lookUp)
  return {
    currency: priced ? 'USD' : undefined,
    bill,
    billWithout,
    output: sum(ours, ({ output }) => output),
    parts: { folding, offload: billWithout - bill - folding - refetching, refetching, refusals: 0 },
    context: ours.map(({ tokens }, index) => ({
      tokens: Math.round(tokens),
      tokensWithout: Math.round(stock[index]?.tokens ?? 0),
    })),
  }
}
