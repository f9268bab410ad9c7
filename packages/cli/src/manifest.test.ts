import { expect, test } from 'vitest'
import bundle from '../../bundle/package.json' with { type: 'json' }
import cli from '../package.json' with { type: 'json' }

test('the copy of the bundle that the CLI carries finds all its dependencies there', () => {
  expect(cli.dependencies).toMatchObject(bundle.dependencies)
})
