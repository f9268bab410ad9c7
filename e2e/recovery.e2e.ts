import path from 'node:path'
import {
  bash,
  inOrder,
  type ModelRequest,
  read,
  requirePowerShell,
  Scratch,
  sourceFile,
  use,
  write,
} from '@dsh-lean-loop/testkit/real'
import { expect, test } from 'vitest'
import { convergence, isSimulated, verdicts } from './support.ts'

const LARGE = sourceFile('report', 250)
const SHORT_COMMANDS = { patch: convergence({ runtimePolicy: { maxShellCommandBytes: 4096 } }) }

/** Makes the last call of `tool` that the newest messages spell out, as a model that follows advice to the letter. */
const follow =
  (tool: string, more = {}) =>
  ({ messages }: ModelRequest) => {
    const since = messages.slice(messages.findLastIndex(({ role }) => role === 'assistant') + 1)
    const spelled = since.flatMap(({ text }) => [...text.matchAll(new RegExp(`${tool}\\((\\{"[^\\n]*?\\})\\)`, 'g'))])
    return use(tool, { ...JSON.parse(spelled.at(-1)[1]), ...more })
  }

test('no form of invalid escalation loses a large write, and a small call is told what to leave out', async () => {
  await using scratch = await Scratch.create()
  const agent = await scratch.agent()
  const forms = [
    { justification: null },
    { sandbox_permissions: 'danger-full-access' },
    { sandbox_permissions: 'danger-full-access', justification: ' ' },
    ...['use_default', 'require_escalated', 'read-only', '', null].flatMap((sandbox_permissions) => [
      { sandbox_permissions },
      { sandbox_permissions, justification: 'Save it.' },
    ]),
  ]
  for (const [n, form] of forms.entries()) {
    await agent.ask('Write it.', inOrder(write(`${n}.js`, LARGE, form), follow('retry_failed_write')))
    expect(await scratch.read(`${n}.js`), JSON.stringify(form)).toBe(LARGE)
  }

  const { requests, calls } = await agent.ask('Say it.', inOrder(bash('echo hi', forms.at(-1)), bash('echo hi')))
  expect(requests[1].messages.at(-1).text).toContain('again without sandbox_permissions and justification')
  expect(calls[1].result).toContain('hi')
})

test('a saved script runs as its result says: in the sandbox, in its workdir, also when asked for under /tmp', async () => {
  await using scratch = await Scratch.create({ files: { "it's data/name.txt": 'found\n' } })
  const agent = await scratch.agent(SHORT_COMMANDS)
  const long = bash(`${'# padding\n'.repeat(500)}cat name.txt`, { workdir: "it's data" })

  for (const file_path of ["it's data/job.sh", `${scratch.root}/job.sh`]) {
    const { calls } = await agent.ask(
      'Run it.',
      inOrder(long, follow('retry_failed_write', { file_path }), follow('bash')),
    )
    expect(verdicts(calls)).toEqual(['SHELL_PAYLOAD_TOO_LARGE', 'ran', 'ran'])
    expect(calls[2].result).toContain('found')
  }
})

test('a saved PowerShell script runs as its result says, with its Chinese text and its exit code', async () => {
  await using scratch = await Scratch.create({ files: { "it's data/name.txt": 'found\n' } })
  const windowsShell = ['bash-sandbox', 'tool-bash', 'pwsh-sandbox', 'tool-pwsh'].map((id) => ({
    id,
    disabled: id.includes('bash'),
  }))
  const env = {
    PATH: `${await requirePowerShell()}${path.delimiter}${process.env.PATH}`,
    POWERSHELL_TELEMETRY_OPTOUT: '1',
    POWERSHELL_UPDATECHECK: 'Off',
    DSH_PERMISSION_MODE: 'danger-full-access',
  }
  const agent = await scratch.agent({ patch: [...windowsShell, ...SHORT_COMMANDS.patch], env })
  const command = `${'# padding\n'.repeat(500)}Write-Output "你好 $(Get-Content name.txt)"\nexit 3`
  const long = use('pwsh', { command, description: 'Run it', workdir: "it's data" })

  const save = follow('retry_failed_write', { file_path: "it's data/job [1]" })
  const { calls } = await agent.ask('Run it.', inOrder(long, save, follow('pwsh')))
  expect(verdicts(calls)).toEqual(['SHELL_PAYLOAD_TOO_LARGE', 'ran', 'ran'])
  expect(calls[2].result).toMatch(/你好 found\s+\[exit code: 3\]/)
})

test.runIf(isSimulated)('a large patch with a stray justification is applied by reference', async () => {
  await using scratch = await Scratch.create()
  const agent = await scratch.agent()
  const input = `*** Begin Patch\n*** Add File: report.js\n${LARGE.replace(/^(?=.)/gm, '+')}*** End Patch`
  const patch = use('apply_patch', { input, justification: 'Add it.' })

  const { calls } = await agent.ask('Add it.', inOrder(patch, follow('retry_failed_write')))
  expect(calls[0].result).toContain('invalid escalation')
  expect(await scratch.read('report.js')).toBe(LARGE)
})

test('a long command that would abridge a file cannot be saved as a script', async () => {
  await using scratch = await Scratch.create({ files: { 'report.js': LARGE } })
  const agent = await scratch.agent(SHORT_COMMANDS)
  const abridge = bash(`cat > report.js <<'END'\n${sourceFile('report', 90)}// ... rest unchanged\nEND\n`)
  const save = ({ calls }) => use('retry_failed_write', { call_id: calls.at(-1).id, file_path: 'job.sh' })

  const { calls } = await agent.ask('Trim it.', inOrder(read('report.js'), abridge, save))
  expect(verdicts(calls)).toEqual(['ran', 'CONTENT_LOSS', 'RECOVERY_UNAVAILABLE'])
})

test.each([
  ['write', write('report.js', 'Moved.\n')],
  ['heredoc', bash("cat > report.js <<'END'\nMoved.\nEND\n")],
])('a %s over an unread file goes through after a read, or at once with overwrite and a copy', async (_, replace) => {
  await using scratch = await Scratch.create({ files: { 'report.js': LARGE } })
  const agent = await scratch.agent()

  await agent.ask('Replace it.', inOrder(replace, follow('retry_failed_write', { overwrite: true })))
  expect(await scratch.read('report.js')).toBe('Moved.\n')
  await agent.command('/lean undo')
  expect(await scratch.read('report.js')).toBe(LARGE)

  const retry = ({ calls }) => use('retry_failed_write', { call_id: calls.at(-2).id })
  const { calls } = await agent.ask('Look first.', inOrder(replace, read('report.js'), retry))
  expect(verdicts(calls)).toEqual(['CONTENT_LOSS', 'ran', 'ran'])
  expect(await scratch.read('report.js')).toBe('Moved.\n')
})
