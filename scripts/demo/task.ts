import { sourceFile } from '@dsh-lean-loop/testkit/real'

export const TASK =
  'Study the shop, make check.js pass, add report.js and catalog.js, set the version to 2, and tidy each module.'

export const MODULES = ['cart', 'coupon', 'invoice', 'ledger', 'order', 'refund', 'shipping', 'stock', 'tax', 'user']

export const REPORT = sourceFile('report', 200)

/** The characters that fit in one reply: 8,000 tokens. */
export const OUTPUT_LIMIT = 32_000

/** Too long for one reply. */
export const CATALOG = sourceFile('product', 700)

export const SETTINGS = `export const VERSION = 1\n${sourceFile('setting', 80)}`

export const FILES = {
  ...Object.fromEntries(MODULES.map((name) => [`src/${name}.js`, sourceFile(name, 400)])),
  'package.json': '{ "type": "module" }\n',
  'settings.js': SETTINGS,
  'total.js': 'export const total = (price, count) => price + count\n',
  'check.js': `import { total } from './total.js'
if (total(3, 4) === 12) console.log('ok')
else {
  console.log('FAIL: total(3, 4) is', total(3, 4), 'and should be 12')
  process.exitCode = 1
}
`,
}
