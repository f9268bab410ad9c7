import { expect, it } from 'vitest'
import { asOnScreen } from './terminal.ts'

it.each([
  ['colours and links', '\x1b[1;32mok\x1b[0m \x1b]8;;https://a.example\x07docs\x1b]8;;\x07', ['ok docs']],
  ['Windows line ends', 'one\r\ntwo\r\r\n', ['one', 'two', '']],
  ['a redrawn line', 'got 9%\rgot 50%\rgot 100%\r\nsaved', ['got 100%', 'saved']],
  ['a line drawn over in part', 'abcdef\rXY', ['XYcdef']],
  ['an erased line', 'waiting for the lock\r\x1b[Kdone\nagain\x1b[2K\x1b[1Gend', ['done', 'end']],
  ['a spinner', 'building -\b\\\b|\bdone', ['building done']],
  ['several redrawn lines', 'a 1%\nb 1%\n\x1b[2Aa 99%\nb 99%\nend', ['a 99%', 'b 99%', 'end']],
  ['a failure that was drawn over', 'error: no route\r\x1b[Kretrying\n', ['error: no route', 'retrying', '']],
  ['a counter of failures', 'done 1, failed 0\rdone 2, failed 0\rdone 3, failed 1', ['done 3, failed 1']],
])('shows %s', (_, output, lines) => {
  expect(asOnScreen(output)).toEqual(lines)
})
