import type { Context } from '@deepseek-ai/cordis'
import { addCommand } from '../host/commands.ts'
import type { HostAgent } from '../host/types.ts'
import { LEAN_COMMAND, parseSwitch } from '../session/lean-switch.ts'
import { activeMounts, addMount } from './mounts.ts'
import { reportOn } from './report.ts'
import { formatReport, formatSwitch } from './report-text.ts'

/** Every plugin brings `/lean`, and one of them registers it in each scope. */
export function mountLeanCommand(ctx: Context): void {
  const command = {
    name: LEAN_COMMAND,
    description: 'Show what dsh-lean-loop did and saved, switch its rules, or restore a file',
    hint: '[on|off|undo]',
    run: (input: string, host: HostAgent) => run(ctx, input, host),
  }
  addMount(ctx, '/lean', { configured: false, start: () => addCommand(ctx, command) })
}

function run(ctx: Context, input: string, host: HostAgent): string | Promise<string> {
  if (!input) return formatReport(reportOn(ctx, host.session))
  // The host has logged this run already, and the log is the switch.
  const on = parseSwitch(input)
  if (on !== undefined) return formatSwitch(on)

  const subcommands = activeMounts(ctx, host).flatMap((mount) => [...(mount.subcommands?.values() ?? [])])
  const [word = ''] = input.split(/\s/, 1)
  const subcommand = subcommands.find(({ name }) => name === word.toLowerCase())
  if (subcommand) return subcommand.run(input.slice(word.length).trim(), host)
  const forms = ['', ' on', ' off', ...subcommands.map(({ name, hint }) => ` ${name} ${hint}`)]
  throw new Error(`Unknown option "${input}". Use one of: ${forms.map((form) => `/lean${form}`).join(', ')}.`)
}
