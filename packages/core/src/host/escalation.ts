import type { Result } from '../types.ts'

const STRAY_JUSTIFICATION = /^Error: invalid escalation: justification is only valid together with/
const NEEDLESS_ESCALATION = /^Error: (?:invalid justification: |sandbox escalation to "[^"]*" is not strictly wider)/

/** The arguments without which a call that failed the host's escalation check would pass it. */
export function needlessArguments({ status, text }: Result): readonly string[] {
  if (status !== 'failed') return []
  if (STRAY_JUSTIFICATION.test(text)) return ['justification']
  return NEEDLESS_ESCALATION.test(text) ? ['sandbox_permissions', 'justification'] : []
}
