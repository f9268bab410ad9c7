import path from 'node:path'
import type { Dsh } from '../dsh.ts'
import { dshUrlOf } from '../replay/dsh-url.ts'
import { findFiles } from '../replay/input/find-files.ts'
import { replayFiles } from '../replay/replay-files.ts'
import { type Group, toResults } from '../replay/results.ts'
import type { LiveConfig } from './config.ts'

/** What `/lean` would say of the sessions in a DSH home, the subagents' too. Nothing, if no request was answered. */
export async function reportOnHome(
  home: string,
  dsh: Dsh,
  { convergence, offload }: LiveConfig,
): Promise<Group | undefined> {
  const files = await findFiles([path.join(home, 'sessions')]).catch(() => [])
  if (files.length === 0) return
  const dshUrl = await dshUrlOf(dsh.bin)
  return toResults(await replayFiles(files, { configs: { convergence, offload }, peers: false, dshUrl })).recorded
}
