import { writeFile } from 'node:fs/promises'
import path from 'node:path'
import { execa } from 'execa'
import { stringify } from 'yaml'

/** The Cordis releases that DSH 0.1.0-rc.8 was built with. Its ranges admit later ones that it cannot run on. */
const CORDIS_FAMILY = {
  cordis: '4.0.1',
  'cordis-plugin-group': '1.0.1',
  'cordis-plugin-hmr': '1.0.16',
  'cordis-plugin-include': '1.0.6',
  'cordis-plugin-loader': '1.0.2',
  'cordis-plugin-timer': '1.1.3',
  cosmokit: '1.8.2',
  schemastery: '3.18.1',
}

export async function installFromNpm(version: string, folder: string): Promise<void> {
  const settings = {
    // A flat tree has no absolute paths in it, so the folder can be renamed.
    nodeLinker: 'hoisted',
    overrides: Object.fromEntries(Object.entries(CORDIS_FAMILY).map(([name, pin]) => [`@deepseek-ai/${name}`, pin])),
    allowBuilds: { '@deepseek-ai/dsh-subprocess-local': true, 'node-pty': true, koffi: true },
    strictDepBuilds: false,
  }
  await writeFile(path.join(folder, 'package.json'), '{ "private": true }\n')
  await writeFile(path.join(folder, 'pnpm-workspace.yaml'), stringify(settings))
  await execa('pnpm', ['add', `@deepseek-ai/dsh@${version}`], { cwd: folder })
}
