import path from 'node:path'
import { resolveDshHome } from '@deepseek-ai/dsh-home-paths'
import { InvalidArgumentError, Option } from 'commander'
import { findDsh } from '../dsh.ts'
import { table } from '../output.ts'
import { progress } from '../progress.ts'
import { compose } from './compose.ts'
import { judge, type Verdict } from './judge.ts'
import { isNewerThanTested, NEWEST_TESTED } from './tested.ts'

export interface InspectOptions {
  profile: string
  dsh: string
  patch?: string[]
}

export interface Inspection extends Verdict {
  profile: string
  home: string
  hostVersion: string
  hostNewerThanTested: boolean
}

export const profileOption = () =>
  new Option('--profile <name>', 'the DSH profile').default('web').argParser((name: string) => {
    if (name !== path.basename(name) || /^\.*$/.test(name)) throw new InvalidArgumentError('Give a name, not a path.')
    return name
  })

export async function inspectProfile({ profile, dsh: command, patch = [] }: InspectOptions): Promise<Inspection> {
  const dsh = await findDsh(command)
  const home = resolveDshHome()
  progress(`Composing the ${profile} profile with DSH ${dsh.version}`)
  const composition = await compose({ dsh, home, profile, patches: patch.map((file) => path.resolve(file)) })
  const verdict = judge(composition)
  const hostNewerThanTested = isNewerThanTested(dsh.version)
  if (hostNewerThanTested) {
    verdict.warnings.unshift(
      `DSH ${dsh.version} is newer than ${NEWEST_TESTED}, the newest release that this version was tested on. ` +
        'If the plugins fail to load there, the official loop runs',
    )
  }
  return { profile, home, hostVersion: dsh.version, hostNewerThanTested, ...verdict }
}

export function renderInspection(found: Inspection): string {
  const yesOrNo = (value: boolean) => (value ? 'yes' : 'no')
  return [
    `Profile ${found.profile} in ${found.home}, on DSH ${found.hostVersion}`,
    table(
      ['With the bundle', ''],
      [
        ['official loop disabled', yesOrNo(found.officialLoopDisabled)],
        ['replacement enabled', yesOrNo(found.replacementEnabled)],
        ['agent-loop config kept', yesOrNo(found.configKept)],
        ['active loops', found.activeLoopCount],
        ['bundle already selected', yesOrNo(found.bundleAlreadySelected)],
      ],
    ),
    ...found.warnings.map((warning) => `warning: ${warning}`),
    ...found.problems.flatMap(({ breaks, reason, files }) => [
      `breaks ${breaks}: ${reason}`,
      ...files.map((file) => `  see ${file}`),
    ]),
    found.safeToSwitch ? 'It is safe to switch.' : 'It is not safe to switch.',
  ].join('\n')
}
