import assert from 'node:assert/strict'
import { parseDuration } from './duration.mjs'

assert.equal(parseDuration('45s'), 45)
assert.equal(parseDuration('1h30m'), 5400)
assert.throws(() => parseDuration('soon'), RangeError)
