import { replaceLoop, rowSchema } from '@dsh-lean-loop/loop-replacement'
import policy from './policy.ts'

/** The official loop's keys, flat, and the policy's under `convergence`. */
export const Config: ReturnType<typeof rowSchema<typeof policy.Config>> = rowSchema(policy.Config)

/** The official loop's subclass, with the policy. */
export default replaceLoop(policy)
