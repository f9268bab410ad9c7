import { cp } from 'node:fs/promises'
import { build } from '../../tsup.base.ts'
import bundle from '../bundle/package.json' with { type: 'json' }

export default {
  ...build('src/bin.ts', 'src/live/runner.ts', 'src/replay/worker.ts'),
  dts: false,
  // `inspect` and `live` put the bundle into scratch profiles, so the CLI carries a copy.
  async onSuccess() {
    for (const entry of bundle.files) await cp(`../bundle/${entry}`, `dist/bundle/${entry}`, { recursive: true })
  },
}
