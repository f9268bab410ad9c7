#!/usr/bin/env node
import { Command } from 'commander'
import manifest from '../package.json' with { type: 'json' }
import { experiment } from './experiment/command.ts'
import { reportFailure } from './failure.ts'
import { inspect } from './inspect/command.ts'
import { live } from './live/command.ts'
import { replay } from './replay/command.ts'

const program = new Command('dsh-lean-loop').description(manifest.description).version(manifest.version)

for (const command of [inspect, experiment, live, replay]) program.addCommand(command)

await program.parseAsync().catch((error) => reportFailure(error, { json: process.argv.includes('--json') }))
