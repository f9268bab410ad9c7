import { mkdtempDisposable, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { expect, test } from 'vitest'
import { readLiveConfig } from './config.ts'

const CONFIG = `model: deepseek-flash
protocol: deepseek
apiKeyEnv: MY_KEY
task: |
  修复测试。
  Then stop.
workspace: .
check: exit 0
`

async function readFrom(content: string | Buffer) {
  await using folder = await mkdtempDisposable(path.join(tmpdir(), 'lean-config-'))
  const file = path.join(folder.path, 'live.yml')
  await writeFile(file, content)
  const config = await readLiveConfig(file)
  return { ...config, workspace: path.relative(folder.path, config.workspace) }
}

test('the workspace is relative to the file, and a BOM and other line breaks change nothing', async () => {
  const plain = await readFrom(CONFIG)
  expect(plain).toMatchObject({ task: '修复测试。\nThen stop.', workspace: '' })
  expect(await readFrom(`\uFEFF${CONFIG.replaceAll('\n', '\r\n')}`)).toEqual(plain)
  expect(await readFrom(CONFIG.replaceAll('\n', '\r'))).toEqual(plain)
})

test.each([
  ['UTF-16', Buffer.from(`\uFEFF${CONFIG}`, 'utf16le'), /live\.yml.*utf-8/],
  ['a file over the limit', `${CONFIG}# ${'x'.repeat(2 ** 20)}`, /larger than 1 MiB/],
  ['an empty file', '# later\n', /live\.yml is empty/],
  ['broken YAML', `${CONFIG}maxSteps: [`, /live\.yml.*line 9/],
  ['an unknown key', `${CONFIG}maxStep: 3`, /maxStep/],
  ['an unknown policy key', `${CONFIG}convergence: { budget: 3 }`, /budget/],
  ['a protocol with no endpoint', CONFIG.replace('protocol: deepseek', 'protocol: openai-completions'), /baseURL/],
  ['a missing workspace', CONFIG.replace('workspace: .', 'workspace: nowhere'), /nowhere is not a folder/],
])('%s is refused with its cause', async (_, content, cause) => {
  await expect(readFrom(content)).rejects.toThrow(cause)
})

test.each([
  CONFIG.replace('MY_KEY', 'sk-secret'),
  `${CONFIG}apiKey: sk-secret`,
  `${CONFIG}apiKey: "sk-secret`,
  `${CONFIG}baseURL: http://me:sk-secret@127.0.0.1`,
])('a key pasted into the file is refused and not repeated (%#)', async (content) => {
  const { message } = await readFrom(content).catch((error) => error)
  expect(message).toMatch(/live\.yml/)
  expect(message).not.toContain('sk-secret')
})
