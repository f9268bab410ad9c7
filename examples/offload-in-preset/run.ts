import { cp } from 'node:fs/promises'
import path from 'node:path'
import { OFFLOAD } from '@dsh-lean-loop/testkit/real'
import { exampleHome, probe } from '../probe.ts'
import { copyStandardPreset } from './copy-preset.ts'

await using home = await exampleHome({ profile: 'web', install: [OFFLOAD] })
await cp(path.join(import.meta.dirname, 'cordis.patch.yml'), path.join(home.profileFolder, 'cordis.patch.yml'))
await copyStandardPreset(home)

const dsh = await home.start()
await probe('lean preset', await dsh.createAgent({ preset: 'lean' }))
await probe('standard preset', await dsh.createAgent({ preset: 'standard' }))
