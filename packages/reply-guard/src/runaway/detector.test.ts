import { babble, sourceFile } from '@dsh-lean-loop/testkit'
import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { RunawayDetector } from './detector.ts'

const SEED = { seed: 16, numRuns: 40 }
const PARTS = ['reasoning', 'text']
const many = (count, line) => Array.from({ length: count }, (_, n) => line(n)).join('')
const endless = (passage) => passage.repeat(Math.ceil(80_000 / passage.length))
const prose = (count, topic = 'parser') =>
  many(count, (n) => `Step ${n} of the ${topic} looks at case ${n * 37} and decides whether it still holds. `)
const chinese = (count) => many(count, (n) => `第${n}步要检查第${n * 7}个分支，然后再决定是否保留。`)
const fenced = (text) => `\`\`\`\n${text}\`\`\`\n`

/** How far into `text`, after an honest start, the reply is cut. */
function cutAt(text, part = 'text', start = prose(40, 'plan')) {
  const detector = new RunawayDetector(part)
  expect(detector.add(start)).toBe(false)
  return detector.add(text) ? detector.chars - start.length : Number.POSITIVE_INFINITY
}

describe('a runaway', () => {
  const INTENTS = ['Let me', 'I will', 'Now I', 'OK, I'].flatMap((start) =>
    ['write it.', 'call the tool.', 'do it now.', 'stop and act.', 'emit the call.'].map((end) => `${start} ${end}`),
  )

  it.each(
    Object.entries({
      'one line': endless('Let me check the file again.\n'),
      'one line with CRLF': endless('Let me check the file again.\r\n\r\n'),
      'one sentence with no line break': endless('Wait, x = 5, so line 42 is wrong. '),
      'one clause': endless('wait, let me think, '),
      'a sentence about a failure': endless('The test still says FAILED. Let me run it again.\n'),
      'a Chinese sentence about an error': endless('还是 ERROR，再试一次。\n'),
      'a line that ends in a comma': endless('Let me think (again),\n'),
      'one word': endless('the '),
      'one character': endless('!'),
      'one digit': endless('0'),
      'one emoji': endless('😀'),
      'one word to a line': endless('Wait\n'),
      'one Chinese word to a line': endless('好的\n\n'),
      dots: endless('...\n'),
      'the rule of a table': endless('|---'),
      'a phrase with a figure': endless('Let me check line 42\n'),
      'a phrase with a path': endless('我需要读取 src/index.ts\n'),
      'blank lines of any width': many(9000, (n) => `${' '.repeat(Math.floor(n * Math.PI) % 17)}\n`),
      'white space': endless('    \n\n'),
      'one Chinese sentence': endless('我再检查一下这个文件。'),
      'Chinese with no stops': endless('好的马上'),
      emoji: endless('Done 😀 '),
      'a short paragraph': endless(`${prose(6)}\n\n`),
      'two lines in any order': babble(80_000, ['Let me write it.', 'Writing now.']),
      'a few lines in any order': babble(80_000),
      'Chinese lines in any order': babble(80_000, ['好。', '开始吧。', '我现在就写。', '马上调用工具。']),
      'lines with no stops in any order': babble(80_000, ['Let me write', 'Writing it now', 'Here we go']),
      'twenty lines in any order': babble(80_000, INTENTS),
      'sentences on one line in any order': babble(80_000, INTENTS).replaceAll('\n', ' '),
      'lines with a new variant now and then': babble(80_000, INTENTS.slice(0, 8))
        .split('\n')
        .map((line, n) => (n % 25 === 24 ? `Attempt ${n} now.` : line))
        .join('\n'),
    }),
  )('of %s is cut within 4,000 characters', (_, text) => {
    for (const part of PARTS) expect(cutAt(text, part), part).toBeLessThan(4000)
  })

  it.each(
    Object.entries({
      'a line of code': endless('const next = items[0];\n'),
      'an indented block': endless('  if (done) {\n    return\n  }\n'),
      'a fragment of JSON': endless('{"name":"read","limit":10},'),
      'lines of JSON': endless('{"name":"read","limit":10}\n'),
      'a tag': endless('</think>\n'),
      'a number': endless('0, '),
      'a number to a line': endless('1\n'),
      'an item of a list': endless('- check the file\n'),
      'bare words in any order': babble(80_000, ['OK', 'Go', '好', '执行', '马上']),
      'calls in any order': babble(80_000, ['read(a.ts)', 'Run test 2', '[calling write]']),
    }),
  )('of %s is cut within 4,000 characters of reasoning, and 20,000 of text if it has one order', (name, text) => {
    expect(cutAt(text, 'reasoning')).toBeLessThan(4000)
    expect(cutAt(text)).toBeLessThan(name.includes('any order') ? 61_000 : 20_000)
  })

  it('of equal rows is cut in the end', () => {
    expect(cutAt(endless('| a | b |\n'), 'reasoning')).toBeLessThan(20_000)
    expect(cutAt(endless('| a | b |\n'))).toBeLessThan(61_000)
  })

  it.each(
    Object.entries({
      paragraphs: endless(`${prose(30)}\n\n`),
      'a passage of 8,000 characters': endless(prose(105)),
      'Chinese paragraphs': endless(`${chinese(100)}\n`),
      'a block of code': endless(fenced(sourceFile('again', 40))),
      'a whole table': endless(many(100, (n) => `| ${n} | ok | 0 |\n`)),
      'lines in a code block that was never closed': `\n\`\`\`\n${babble(80_000)}`,
    }),
  )('of %s is cut within 20,000', (_, text) => {
    for (const part of PARTS) expect(cutAt(text, part), part).toBeLessThan(20_000)
  })

  it('of any passage up to 8,000 characters is cut within 20,000', () => {
    const word = fc.constantFrom('a', 'the', 'file', '文件', 'x=1', '\n', '.', '。', '|', '42')
    const passage = fc.array(word, { minLength: 1, maxLength: 1500, size: 'max' }).map((words) => `${words.join(' ')} `)
    fc.assert(
      fc.property(passage, (text) => cutAt(endless(text), 'reasoning') < 20_000),
      SEED,
    )
  })

  it('is found at the same character however the stream is split', () => {
    const text = prose(10) + babble(6000)
    fc.assert(
      fc.property(fc.integer({ min: 1, max: 500 }), (size) => {
        const detector = new RunawayDetector('text')
        text.match(new RegExp(`.{1,${size}}`, 'gs')).some((piece) => detector.add(piece))
        return detector.chars === cutAt(text, 'text', '')
      }),
      SEED,
    )
  })
})

describe('honest output', () => {
  const letter = prose(12, 'offer').replaceAll('. ', '.\n')

  it.each(
    Object.entries({
      'long reasoning': prose(2000),
      'long Chinese reasoning': chinese(3000),
      'a table with a counter': many(3000, (n) => `| ${n} | ok | 0 | 0 |\n`),
      'a table of equal rows': '| pending | none | n/a |\n'.repeat(500),
      'a log': many(2000, (n) => `12:00:${n} INFO worker started\nconnection refused\nRetrying.\n`),
      'a log that repeats one line': 'WARN connection refused, retrying.\n'.repeat(400),
      'an access log': 'GET /health 200 ok\n'.repeat(500),
      'a quoted log of plain sentences': fenced('Waiting for the database.\n'.repeat(500)),
      'a matrix of zeros': `${'0 '.repeat(60)}\n`.repeat(100),
      'a drawing': `#${'.'.repeat(78)}#\n`.repeat(100),
      'a column of bits': babble(30_000, ['0', '1']),
      'records of a few values, each with an id': babble(
        200_000,
        [...'abcd'].map((key) => `  "${key}": true,`),
      )
        .split('\n')
        .map((line, n) => (n % 30 ? line : `  "id": ${n},`))
        .join('\n'),
      'CSV of a few values': babble(30_000, ['red,small,true', 'blue,large,false', '红色,小,是']),
      'tests of one shape': many(
        500,
        (n) => `it('case ${n}', () => {\n  const a = setup()\n  expect(a).toBe(true)\n})\n`,
      ),
      'a checklist': many(500, (n) => `Item ${n}. It passed with no problems. Nothing else needs to be done here.\n`),
      'a form letter': many(50, (n) => `Dear customer ${n},\n${letter}\n`),
      'long code that is quoted twice': `${sourceFile('quoted', 300)}\n`.repeat(2),
      'a long text that is quoted twice': `${prose(200)}\n`.repeat(2),
      'a song': many(6, (n) => `${prose(3, `verse ${n}`)}\n${'And round we go again.\n'.repeat(8)}`),
    }),
  )('passes: %s', (_, text) => {
    for (const part of PARTS) expect(cutAt(`\n${text}`, part), part).toBe(Number.POSITIVE_INFINITY)
  })

  it.each(
    Object.entries({
      'a list to fill in': '- [ ] to be decided\n'.repeat(500),
      'a long array': `[${'0, '.repeat(4000)}0]\n`,
      'coin tosses': babble(15_000, ['heads', 'tails']),
      'Chinese labels': babble(10_000, ['正面', '负面', '中性']),
      'equal JSON records': '  {\n    "name": "sample",\n    "active": true\n  },\n'.repeat(250),
      'YAML of a few values': babble(30_000, ['state: open', 'state: closed']),
      'an unrolled loop': 'total += next(values)\n'.repeat(500),
    }),
  )('passes as text, and in a code block of the reasoning: %s', (_, text) => {
    expect(cutAt(`\n${text}`)).toBe(Number.POSITIVE_INFINITY)
    expect(cutAt(`\n${fenced(text)}`, 'reasoning')).toBe(Number.POSITIVE_INFINITY)
  })

  it.each(['| pending | none | n/a |\n', 'WARN connection refused\n', `${'0 '.repeat(100)}\n`, 'red,small,true\n'])(
    'passes as text for 50,000 characters: %j',
    (row) => expect(cutAt(`\n${row.repeat(50_000 / row.length)}`)).toBe(Number.POSITIVE_INFINITY),
  )
})
