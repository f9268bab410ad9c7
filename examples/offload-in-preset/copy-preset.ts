// Makes the preset `lean`: a copy of `standard`, plus the rows in preset-row.yml.
import { appendFile, readFile } from 'node:fs/promises'
import path from 'node:path'
import type { Scratch } from '@dsh-lean-loop/testkit/real'
import { parse, parseDocument, type YAMLMap, type YAMLSeq } from 'yaml'

const extraRows = await readFile(path.join(import.meta.dirname, 'preset-row.yml'), 'utf8')

export async function copyStandardPreset(home: Scratch): Promise<void> {
  const profile = parseDocument((await home.spawn(['--dump-config'])).stdout)
  const rows = (profile.contents as YAMLSeq<YAMLMap>).items
  const standard = rows.find((row) => row.get('id') === 'preset-standard')
  if (!standard) return copyFolder(home)

  // DSH 0.2: a preset is a row of the profile.
  standard.set('id', 'preset-lean')
  standard.setIn(['config', 'id'], 'lean')
  for (const row of parse(extraRows)) standard.addIn(['config', 'plugins'], row)
  profile.contents = profile.createNode([{ insert: [standard] }]) as never
  await appendFile(path.join(home.profileFolder, 'cordis.patch.yml'), String(profile))
}

/** DSH 0.1: a preset is a folder, and this is the call with which the web UI copies it. */
async function copyFolder(home: Scratch): Promise<void> {
  await using dsh = await home.start()
  await dsh.evaluate((ctx) => ctx.get('agentPresets').copy('standard', 'lean'))
  await appendFile(path.join(home.home, '.agent-presets/lean/agent.cordis.yml'), `\n${extraRows}`)
}
