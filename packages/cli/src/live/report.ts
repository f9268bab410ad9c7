import { table } from '../output.ts'
import { effectOf } from '../replay/output/wording.ts'
import type { Variant } from './patch.ts'
import type { Run, StartUp } from './trial.ts'

interface Setting {
  variant: Variant
  hostVersion: string
  model: string
  endpoint: string
  apiKeyEnv: string
}

export type Report = Setting & (StartUp | Run)

export function renderReport(report: Report): string {
  const title = `${report.variant}: ${report.model} at ${report.endpoint}, on DSH ${report.hostVersion}`
  return [title, ...(report.sent ? renderRun(report) : renderStartUp(report))].join('\n')
}

function renderStartUp({ apiKeyEnv, keyIsSet }: Setting & StartUp): string[] {
  return [
    'DSH starts with this config. Nothing was sent.',
    keyIsSet ? 'Add --run to send the task.' : `Set ${apiKeyEnv} and add --run to send the task.`,
  ]
}

function renderRun(run: Run): string[] {
  const { outcome, error, steps, toolCalls, tokens, refusals, seconds, check, workspace, plugins } = run
  const refused = Object.entries(refusals)
  return [
    table(
      ['outcome', outcome],
      [
        ['steps', steps],
        ['tool calls', toolCalls],
        ['input tokens, cache miss', tokens.cacheMiss],
        ['input tokens, cache hit', tokens.cacheHit],
        ['output tokens', tokens.output],
        ['refusals', refused.reduce((sum, [, count]) => sum + count, 0)],
        ...refused.map(([code, count]) => [`  ${code}`, count]),
        ['seconds', seconds],
        ['check', check.passed ? 'passed' : 'failed'],
      ],
    ),
    ...(plugins ? [`The plugins ${effectOf(plugins)}`] : []),
    ...(error || check.passed || !check.output ? [] : ['The check ended with:', check.output]),
    `The agent's copy of the workspace is in ${workspace}`,
    ...(error ? [`The run did not complete: ${error}`] : []),
  ]
}
