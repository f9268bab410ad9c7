import { ToolCall } from '@dsh-lean-loop/core'
import { expect, it } from 'vitest'
import { kindOf } from './kind.ts'

const kind = (name, args, result = '') => kindOf(new ToolCall('call_1', name, args), result)

it.each([
  'cat data.csv',
  "cd src && sed -n '1,300p' app.ts",
  'nl -ba app.ts | sed -n 1,80p',
  'head -n 400 app.ts',
  'npm test > log 2>&1; tail -300 log',
  "awk 'NR>=10 && NR<=400' app.ts",
  'git -C repo diff --stat -p',
  'git show HEAD:app.ts',
  'grep -n "" app.ts',
  'rg -A 80 "class Cart" src',
  'sudo cat /etc/nginx/nginx.conf',
  'docker exec web sh -c "cat /app/config.yml"',
  'find . -name "*.md" -exec cat {} +',
  `python -c "print(open('app.py').read())"`,
  'iconv -f utf16 app.ts',
  'fold -w 200 app.min.js',
  'ffmpeg --help',
  'gh issue view 12',
  'curl -fsSL https://example.org/install.sh',
  'Get-Content app.ps1',
  'gc app.ps1 | Select-Object -First 300',
  'type app.ps1',
  'if (( then',
])('takes %s for a file that the model asked for', (command) => {
  expect(kind('bash', { command }).type).toBe('content')
})

it.each([
  ['npm test', 'output', true],
  ["cat > t.py <<'EOF'\nprint(1)\nEOF\npython t.py", 'output', true],
  ["sed -i 's/a/b/' app.py && pytest", 'output', true],
  ['cargo build 2>&1 | tail -n 80', 'output', false],
  ['make | grep -v Entering', 'search', false],
  ['rg -n total .', 'search', true],
  ['git grep -n total', 'search', true],
  ['rg -n total | head -200', 'search', false],
  ['find . -name "*.ts"', 'search', true],
])('takes %j for %s', (command, type, mayCut) => {
  expect(kind('bash', { command })).toEqual({ type, mayCut })
})

it.each([
  ['job_output', { job_id: 'bash-1' }, 'output'],
  ['execute_command', { command: 'npm ci' }, 'output'],
  ['execute_command', { command: 'cat app.ts' }, 'content'],
  ['mcp__ci__run_tests', {}, 'output'],
  ['mcp__github__get_file_contents', {}, 'content'],
  ['mcp__disk__get', { path: 'a.ts' }, 'content'],
  ['mcp__web__get', { url: 'https://example.org' }, 'content'],
  ['terminal_send', { text: 'cat app.ts' }, 'content'],
  ['grep', { pattern: 'a' }, 'search'],
  ['read', { file_path: 'build.log' }, 'content'],
  ['run_code', { code: 'return 1' }, 'content'],
  ['bash', 'not JSON', 'content'],
])('takes %s with %j for %s', (name, args, type) => {
  expect(kind(name, args).type).toBe(type)
})

it('cuts an MCP result only when it is a dump', () => {
  const results = ['An issue. '.repeat(800), 'An issue. '.repeat(2000), 'a row\n'.repeat(800)]
  expect(results.map((result) => kind('mcp__tracker__get', {}, result).mayCut)).toEqual([false, true, true])
})

it('knows a diff by its look, whatever printed it', () => {
  expect(kind('bash', { command: 'black --check -q .' }, '--- a\n+++ b\n@@ -1 +1 @@\n-a\n+b').type).toBe('content')
})
