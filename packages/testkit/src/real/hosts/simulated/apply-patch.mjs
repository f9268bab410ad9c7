// A small `apply_patch`: it adds and updates files, matches hunks exactly, and words its results as upstream's does.
import { defineTool } from '@deepseek-ai/dsh-tools'

export default (ctx, sandbox, resolveOptions) =>
  defineTool({
    name: 'apply_patch',
    description: 'Add or update files with a patch.',
    parameters: {
      input: { type: 'string', required: true, description: 'The patch.' },
      ...(sandbox.escalationModes.length > 0 && sandbox.schemaFields()),
    },
    output: { schema: { type: 'string' }, render: (_args, text) => [{ type: 'text', text }] },
    async execute(args, exec) {
      const policy = await sandbox.resolvePolicy('apply_patch', args, exec)
      const writes = []
      for (const [, kind, path, body] of args.input.matchAll(/^\*\*\* (\w+) File: (.+)\n((?:[-+ @].*\n)*)/gm)) {
        if (kind === 'Delete') throw new Error('deleting a file is not simulated')
        const target = await ctx.fs.resolve(path, await resolveOptions(ctx, exec))
        const text = kind === 'Add' ? side(body, '+') : update(await ctx.fs.readText(target), body, path)
        writes.push({ target, text, line: `${kind === 'Add' ? 'A' : 'M'} ${path}` })
      }
      const done = []
      for (const { target, text, line } of writes) {
        try {
          const intent = await ctx.waterfall('fs/write-intent', target, exec, () => undefined)
          const { version } = await ctx.fs.writeText(target, text, intent, exec.signal, policy)
          ctx.emit('fs/observed', target, { kind: 'present', version }, exec)
        } catch (error) {
          if (done.length === 0) throw error
          const stopped = `Patch stopped after ${done.length} of ${writes.length} operations.`
          return [stopped, 'Completed:', ...done, 'Failed:', `- ${line}: ${error.message}`].join('\n')
        }
        done.push(line)
      }
      return ['Success. Updated the following files:', ...done].join('\n')
    },
  })

function update(text, body, path) {
  return body.split(/^@@.*\n/m).reduce((current, hunk) => {
    if (!current.includes(side(hunk, '-'))) {
      throw new Error(`Patch rejected before any change (1 problems):\n- ${path} does not have the hunk's lines`)
    }
    return current.replace(side(hunk, '-'), () => side(hunk, '+'))
  }, text)
}

/** A hunk's lines before (`-`) or after (`+`) the change. */
const side = (hunk, sign) =>
  hunk
    .split('\n')
    .filter((line) => line[0] === sign || line[0] === ' ')
    .map((line) => `${line.slice(1)}\n`)
    .join('')
