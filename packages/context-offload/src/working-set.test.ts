import { ToolCall } from '@dsh-lean-loop/core'
import { expect, it } from 'vitest'
import { WorkingSet } from './working-set.ts'

const WHOLE = '<content>\n1: a\n\n(End of file - total 1 lines)\n</content>'
const PART = '<content>\n1: a\n\n(Showing lines 1-1 of 9. Use offset=2 to continue.)\n</content>'

function session() {
  const set = new WorkingSet()
  const make = (index, name, args, text = '', status = 'ok') => {
    const call = Object.assign(new ToolCall('id', name, args, { folder: '/work' }), { reply: { index } })
    set.observe({ type: 'result', call, result: { status, text } })
    return (step, chars = 4000) => set.holds(call, chars, step, 12.5)
  }
  return {
    make,
    read: (index, file_path, text = PART) => make(index, 'read', { file_path }, text),
    edit: (index, file_path, status = 'ok') =>
      make(index, 'edit', { file_path, old_string: 'a', new_string: 'b' }, '', status),
  }
}

it('holds a root file that was read by its absolute path and is edited by a relative one', () => {
  const { read, edit } = session()
  const [edited, other] = [read(0, '/work/index.ts'), read(1, '/work/lib/index.ts')]
  edit(99, './index.ts')
  expect([edited(100, 40_000), other(100, 40_000)]).toEqual([true, false])
})

it('lets go of a file some steps after its last edit, and takes no notice of one that failed', () => {
  const { read, edit } = session()
  const held = read(0, 'a.ts')
  edit(100, 'a.ts')
  edit(119, 'a.ts', 'failed')
  expect([held(102), held(120)]).toEqual([true, false])
})

it('holds a small piece longer than a large one, and an edited file longer than one that was only read', () => {
  const { read, edit } = session()
  const [edited, onlyRead] = [read(0, 'a.ts'), read(0, 'b.ts')]
  edit(0, 'a.ts')
  expect([edited(20, 1000), edited(20, 20_000), onlyRead(20, 1000)]).toEqual([true, false, false])
})

it('lets a whole read or write take the place of every piece before it', () => {
  const { make, read, edit } = session()
  const [piece, change] = [read(0, 'a.ts'), edit(1, 'a.ts')]
  const whole = read(2, 'a.ts', WHOLE)
  expect([piece(3), change(3), whole(3)]).toEqual([false, false, true])
  make(3, 'write', { file_path: 'a.ts', content: 'new' })
  expect(whole(4)).toBe(false)
})

it('holds only the newest of what a shell printed of a file in work', () => {
  const { make, edit } = session()
  const printed = [0, 1].map((index) => make(index, 'bash', { command: 'cat a.ts' }))
  edit(2, 'a.ts')
  expect(printed.map((held) => held(3))).toEqual([false, true])
})
