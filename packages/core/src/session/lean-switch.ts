/** The host logs each run of a command, so the log is where `/lean off` and `/lean on` are kept. */
export const LEAN_COMMAND = 'lean'

const SWITCH = new Map([
  ['on', true],
  ['off', false],
])

/** The setting that the words after `/lean` ask for, if any. */
export const parseSwitch = (words: string): boolean | undefined => SWITCH.get(words.trim().toLowerCase())
