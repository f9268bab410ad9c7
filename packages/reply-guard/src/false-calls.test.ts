import { describe, expect, it } from 'vitest'
import { leaksCall, narratesCall } from './false-calls.ts'

const names = { hasTool: (name) => ['bash', 'read', 'write'].includes(name), hasCall: (id) => id === 'call_1' }

const dsml = (bar = '｜', gap = '') =>
  [
    `<${bar}DSML${bar}${gap}tool_calls>`,
    `<${bar}DSML${bar}${gap}invoke name="read">`,
    `<${bar}DSML${bar}${gap}parameter name="file_path" string="true">a.ts</${bar}DSML${bar}${gap}parameter>`,
    `</${bar}DSML${bar}${gap}invoke>`,
    `</${bar}DSML${bar}${gap}tool_calls>`,
  ].join('\n')
const XML = '<invoke name="bash">\n<parameter name="command">ls</parameter>\n</invoke>'
const CALLS = [
  dsml(),
  dsml('｜｜'),
  dsml('|', ' '),
  XML,
  XML.replace('bash', 'run_shell'),
  `<function_calls>\n${XML}\n</function_calls>`,
  `<function_calls>\n${XML.replace(/^/gm, '    ')}\n</function_calls>`,
  '<tool_call>\n{"name": "bash", "arguments": {"command": "ls"}}\n</tool_call>',
  '<tool_call>\n<function=bash>\n<parameter=command>\nls\n</parameter>\n</function>\n</tool_call>',
  '<tool_call>bash\n<arg_key>command</arg_key>\n<arg_value>ls</arg_value>\n</tool_call>',
  '<read>\n<file_path>a.ts</file_path>\n</read>',
  '<｜tool▁calls▁begin｜><｜tool▁call▁begin｜>bash<｜tool▁sep｜>{"command":"ls"}<｜tool▁call▁end｜><｜tool▁calls▁end｜>',
]

describe.each(CALLS)('the markup %j', (call) => {
  it.each([call, `I will look.\n\n${call}\n`, `我来看看。${call}`, `Next:\r\n${call.replaceAll('\n', '\r\n')}\r\n`])(
    'is a leak: %#',
    (text) => expect(leaksCall(text, false, names)).toBe(true),
  )

  it.each([
    `The log has:\n\`\`\`xml\n${call}\n\`\`\``,
    `~~~\n${call}\n~~~\n`,
    `\`\`\`\`md\n\`\`\`\n${call}\n\`\`\`\n\`\`\`\``,
    call.replace(/^/gm, '> '),
    `The log has:\n\n${call.replace(/^/gm, '    ')}`,
    `The log has \`${call.replaceAll('\n', '')}\``,
    `The log has ${call.replaceAll('\n', '')}, which the server did not parse.`,
  ])('is only quoted: %#', (text) => expect(leaksCall(text, false, names)).toBe(false))
})

describe('a leak', () => {
  it('can have lost its start, or its end to the output limit', () => {
    expect(leaksCall('a.ts</｜DSML｜parameter>\n</｜DSML｜invoke>', false, names)).toBe(true)
    expect(leaksCall(`Now:\n${XML.slice(0, 48)}`, true, names)).toBe(true)
  })

  it.each([
    'Calls end with </｜DSML｜tool_calls>',
    '<ul>\n<li>one</li>\n</ul>',
    '<invoke name="shipping" partnerLink="carrier"></invoke>',
    'If a < b, then bash runs <script>',
  ])('is not %j', (text) => expect(leaksCall(text, false, names)).toBe(false))
})

describe('a narrated call', () => {
  const TITLE = '[tool context offloaded — 1 tool call(s) removed from model context; 900 characters released]'
  const line = (id) => `- bash(command=npm test (all)) exit 1, id ${id}`

  it.each([
    `${TITLE}\n${line('call_1')}`,
    `Running the tests.\n${TITLE}\n${line('call_2')}\nA record only.`,
    `Running the tests.\n${TITLE}`,
    `Running the tests.\n${TITLE}\n- bash(command=npm test)\nA record only.`,
    `Now the tests.\n${line('call_2')}`,
    '- read(file_path=a.ts)\n- bash(command=ls) ok',
  ])('is %j', (text) => expect(narratesCall(text, names)).toBe(true))

  it.each([
    `I ran this earlier:\n${line('call_1')}.`,
    `My context has this:\n${TITLE}\n${line('call_1')}`,
    `\`\`\`\n${TITLE}\n${line('call_2')}\n\`\`\``,
    'The API has:\n- read(path) ok for files\n- close()',
    '- parse(text)\n- format(tree)',
    '',
  ])('is not %j', (text) => expect(narratesCall(text, names)).toBe(false))
})
