import { build } from '../../tsup.base.ts'

export default build(
  'src/index.ts',
  'src/baseline.ts',
  'src/policy.ts',
  'src/replacement.ts',
  'src/offload.ts',
  'src/replies.ts',
)
