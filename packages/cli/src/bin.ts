#!/usr/bin/env node
import { Command } from 'commander'
import manifest from '../package.json' with { type: 'json' }
import { reportFailure } from './failure.ts'

/** Loaded on demand, because between them they bring most of DSH. */
const COMMANDS = new Map([
  ['inspect', async () => (await import('./inspect/command.ts')).inspect],
  ['experiment', async () => (await import('./experiment/command.ts')).experiment],
  ['live', async () => (await import('./live/command.ts')).live],
  ['replay', async () => (await import('./replay/command.ts')).replay],
])

const program = new Command(process.env.DSH_LEAN_LOOP_COMMAND ?? 'dsh-lean-loop')
  .description(manifest.description)
  .version(manifest.version)

const named = COMMANDS.get(process.argv[2] ?? '')
for (const load of named ? [named] : COMMANDS.values()) program.addCommand(await load())

await program.parseAsync().catch((error) => reportFailure(error, { json: process.argv.includes('--json') }))
