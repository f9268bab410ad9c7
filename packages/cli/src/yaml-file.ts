import { createReadStream } from 'node:fs'
import { buffer } from 'node:stream/consumers'
import { describeIssues } from '@dsh-lean-loop/core'
import { parse } from 'yaml'
import type { z } from 'zod'

const MAX_BYTES = 1024 * 1024

/** A `!!js` value. Only a running DSH can say what it is. */
export class Expression {
  readonly source: string

  constructor(source: string) {
    this.source = source
  }
}

const js = { tag: 'tag:yaml.org,2002:js', resolve: (source: string) => new Expression(source) }

/** YAML allows a lone CR as a line break, and DSH reads it as one. This parser does not. */
export const parseYaml = (text: string): unknown =>
  parse(text.replace(/\r\n?/g, '\n'), { customTags: [js], logLevel: 'error' })

/** Reads a user's YAML or JSON file and checks it against `schema`. Every error names the file. */
export async function readYamlFile<Schema extends z.ZodType>(file: string, schema: Schema): Promise<z.output<Schema>> {
  const data = await readText(file)
    .then(parseYaml)
    .catch((error: Error) => {
      // The parser goes on to quote the file, which may hold a secret.
      throw new Error(`cannot read ${file}: ${error.message.replace(/:\n.*/s, '')}`)
    })
  if (data === null) throw new Error(`${file} is empty, or holds only comments`)
  const checked = schema.safeParse(data)
  if (!checked.success) throw new Error(`${file} is not valid: ${describeIssues(checked.error)}`)
  return checked.data
}

async function readText(file: string): Promise<string> {
  const bytes = await buffer(createReadStream(file, { end: MAX_BYTES }))
  if (bytes.length > MAX_BYTES) throw new Error('it is larger than 1 MiB')
  return new TextDecoder('utf-8', { fatal: true }).decode(bytes)
}
