import Table from 'cli-table3'
import { InvalidArgumentError, program } from 'commander'
import { countAlarms } from './bench-guards/false-alarms.ts'
import { revisionsOf } from './bench-guards/history.ts'
import { timeChecks } from './bench-guards/timing.ts'
import { runScript } from './run-script.ts'

const MAX_ALARMS_PER_THOUSAND = 1

function table(head: string[], rows: (string | number)[][]): string {
  const drawn = new Table({ head, style: { head: [], border: [], compact: true } })
  drawn.push(...rows)
  return drawn.toString()
}

function count(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError('It must be a whole number above 0.')
  return Number(text)
}

function reportAlarms(repositories: string[], commits: number): void {
  const tallies = repositories.map((path) => ({
    name: path,
    ...countAlarms(revisionsOf(path, commits)),
  }))
  for (const { name, refused } of tallies) {
    for (const { as, where, why } of refused) console.log(`${name} ${where}, as ${as}: ${why}`)
  }
  const all = {
    name: 'all',
    writes: tallies.reduce((sum, { writes }) => sum + writes, 0),
    edits: tallies.reduce((sum, { edits }) => sum + edits, 0),
    refused: tallies.flatMap(({ refused }) => refused),
  }
  const alarms = ({ refused }: typeof all, kind: string) => refused.filter(({ as }) => as === kind).length
  const rows = [...tallies, all].map((each) => [
    each.name,
    each.writes,
    alarms(each, 'write'),
    each.edits,
    alarms(each, 'edit'),
  ])
  console.log(table(['repository', 'writes', 'refused', 'edits', 'refused'], rows))

  const [writes, edits] = [
    (1000 * alarms(all, 'write')) / (all.writes || 1),
    (1000 * alarms(all, 'edit')) / (all.edits || 1),
  ]
  console.log(
    `Refused in 1,000: ${writes.toFixed(2)} writes, ${edits.toFixed(2)} edits. The limit is ${MAX_ALARMS_PER_THOUSAND}.`,
  )
  if (Math.max(writes, edits) > MAX_ALARMS_PER_THOUSAND) process.exitCode = 1
}

async function reportTiming(): Promise<void> {
  const rows = (await timeChecks()).map(({ command, medianMs, p90Ms }) => [
    command,
    medianMs.toFixed(2),
    p90Ms.toFixed(2),
  ])
  console.log(table(['a command that', 'median ms', '90th percentile'], rows))
}

program
  .name('bench:guards')
  .description('Counts false alarms on the history of git repositories. Given none, times the check on a command.')
  .argument('[repository...]', 'folders of git repositories')
  .option('--commits <count>', 'the newest commits of each to play', count, 5000)
  .action((repositories, { commits }) =>
    repositories.length > 0 ? reportAlarms(repositories, commits) : reportTiming(),
  )

await runScript(() => program.parseAsync())
