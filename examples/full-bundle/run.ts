import { cp } from 'node:fs/promises'
import path from 'node:path'
import { BUNDLE } from '@dsh-lean-loop/testkit/real'
import { exampleHome, probe } from '../probe.ts'

await using home = await exampleHome({ install: [BUNDLE] })
await cp(path.join(import.meta.dirname, 'cordis.patch.yml'), path.join(home.profileFolder, 'cordis.patch.yml'))

const dsh = await home.start()
await probe('first agent', await dsh.createAgent())
await probe('second agent', await dsh.createAgent())
await dsh.stop()

await home.plugin('remove', BUNDLE)
await probe('after removal', await home.agent())
