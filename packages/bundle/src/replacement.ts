import { replaceLoop } from '@dsh-lean-loop/loop-replacement'
import policy from './policy.ts'

/** The official loop's subclass, with the policy. */
export default replaceLoop(policy)
