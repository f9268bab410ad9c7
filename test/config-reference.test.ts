import { readFileSync } from 'node:fs'
import { Config as Offload } from 'dsh-lean-loop/offload'
import { Config as Policy } from 'dsh-lean-loop/policy'
import { expect, it } from 'vitest'

const page = readFileSync(new URL('../docs/configuration.md', import.meta.url), 'utf8')

/** The first table under a heading, without its head. */
const tableUnder = (heading) =>
  page
    .split(`# ${heading}\n`)[1]
    .match(/(?:^\|.*\n)+/m)[0]
    .trim()
    .split('\n')
    .slice(2)

function rowsOf(section, defaults, prefix = '') {
  return Object.entries(section.unwrap().out.shape).flatMap(([key, schema]) => {
    if (!schema.description) return rowsOf(schema, defaults[key], `${key}.`)
    const value = defaults[key] === undefined ? 'none' : `\`${JSON.stringify(defaults[key]).replaceAll('"', '')}\``
    return `| \`${prefix}${key}\` | ${value} | ${schema.description} |`
  })
}

it.each([
  ['Policy', Policy],
  ['Offload', Offload],
])('the reference lists each key of the %s schema, with its default and meaning', (heading, Config) => {
  expect(tableUnder(heading)).toEqual(rowsOf(Config, Config.parse({})))
})
