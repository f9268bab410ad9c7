import { build } from '../../tsup.base.ts'
import { browserBuild } from '../web-ui/browser-build.ts'

const entries = ['index', 'baseline', 'policy', 'replacement', 'offload', 'replies'].map((name) => `src/${name}.ts`)

// The two builds run side by side, so the first must not clean the second's file away.
export default [{ ...build(...entries), clean: ['!client.js'] }, browserBuild('dsh-lean-loop')]
