import { expect, test } from 'vitest'
import { renderExperiment, runExperiment } from './experiment.ts'

test('the policy adds guidance and one reminder, at no cost in requests, calls or cache', async () => {
  const result = await runExperiment()
  const same = { requests: 4, toolCalls: 4, prefixIntact: true }
  expect(result).toMatchObject({
    baseline: { ...same, reminders: 0 },
    convergence: { ...same, reminders: 1 },
    passed: true,
  })
  expect(result.convergence.systemPromptChars).toBeGreaterThan(result.baseline.systemPromptChars)
  expect(renderExperiment(result)).toContain('not how a real model behaves')
})
