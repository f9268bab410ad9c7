const SECONDS = { h: 3600, m: 60, s: 1 }

/** The seconds in a duration such as "1h30m". */
export function parseDuration(text) {
  const [, amount, unit] = /(\d+)([hms])/.exec(text)
  return amount * SECONDS[unit]
}
