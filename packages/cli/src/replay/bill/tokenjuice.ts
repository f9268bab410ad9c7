import { findPackageJSON } from 'node:module'
import { pathToFileURL } from 'node:url'
import { isShell, parseArguments, toResult } from '@dsh-lean-loop/core'
import type { Call } from '../recording.ts'
import type { Exchange, Transcript } from './transcript.ts'

type Compact = (input: object) => Promise<{ action: 'keep' } | { action: 'rewrite'; result: { inlineText: string } }>

/** The function behind all of its integrations. The package does not export it, so its version is pinned. */
const MODULE = 'dist/core/integrations/compact-bash-result.js'

/** Those of its extension for the pi agent, with nothing written to disk. */
const SETTINGS = {
  maxInlineChars: 1200,
  inspectionPolicy: 'allow-safe-inventory',
  minSavedCharsAny: 8,
  genericFallbackMinSavedChars: 120,
  genericFallbackMaxRatio: 0.75,
  skipGenericFallbackForCompoundCommands: true,
  recordStats: false,
}

/** The exchanges with each command's output as tokenjuice's own code shortens it, if that package is installed. */
export async function withTokenjuice(transcript: Transcript): Promise<Exchange[] | undefined> {
  const compact = await installed
  if (!compact) return
  const shorten = async ({ name, arguments: raw, result }: Call) => {
    const { command } = Object(parseArguments(raw))
    if (!isShell(name) || typeof command !== 'string') return result
    const { exitCode = 0 } = toResult(name, [{ type: 'text', text: result }], false)
    const outcome = await compact({ ...SETTINGS, command, visibleText: result, exitCode })
    return outcome.action === 'rewrite' ? outcome.result.inlineText : result
  }
  return Array.fromAsync(transcript.exchanges, async (exchange) => ({
    ...exchange,
    results: await Array.fromAsync(exchange.step.calls, async (call) =>
      transcript.message('user', await shorten(call)),
    ),
  }))
}

const installed: Promise<Compact | undefined> = Promise.try(() => findPackageJSON('tokenjuice', import.meta.url))
  .then((manifest) => import(new URL(MODULE, pathToFileURL(manifest as string)).href))
  .then(
    (module) => module.compactBashResult,
    () => undefined,
  )
