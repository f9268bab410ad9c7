#!/usr/bin/env node
import { Command } from 'commander'
import manifest from '../package.json' with { type: 'json' }
import { reportFailure } from './failure.ts'

const program = new Command('dsh-lean-loop').description(manifest.description).version(manifest.version)

await program.parseAsync().catch((error) => reportFailure(error, { json: process.argv.includes('--json') }))
