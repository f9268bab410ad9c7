/** What the user reads of this plugin, in `/lean` and the web UI. */
import {
  callLabel,
  type Declarations,
  type Entry,
  follow,
  type History,
  type Intervention,
  type ReportPart,
  type Sentence,
} from '@dsh-lean-loop/core'
import { MAX_AGE_DAYS } from './copies/store.ts'
import { CASUALTY_LINE, COPY_SOURCE } from './messages.ts'

export const CODES: Declarations['codes'] = {
  CONTENT_LOSS: {
    refused: {
      en: 'Refused, because it would have destroyed content of the file.',
      zh: '已拒绝：这次写入会丢掉文件里的内容。',
    },
    flagged: {
      en: 'It ran, and the model was told that it dropped content of the file.',
      zh: '已执行，并提醒模型文件里有内容被丢掉了。',
    },
  },
  FILE_REWRITE: {
    refused: {
      en: 'Refused, because an edit would do instead of rewriting the file.',
      zh: '已拒绝：局部编辑就够了，不必重写整个文件。',
    },
    flagged: {
      en: 'It ran, and the model was advised to edit instead of rewriting.',
      zh: '已执行，并建议模型用局部编辑代替重写。',
    },
  },
}

const FATES: Record<string, (file: string) => Sentence> = {
  emptied: (file) => ({ en: `This command emptied ${file}.`, zh: `这条命令清空了 ${file}。` }),
  gutted: (file) => ({ en: `This command removed much of ${file}.`, zh: `这条命令删掉了 ${file} 的大部分内容。` }),
  replaced: (file) => ({ en: `This command put other content in ${file}.`, zh: `这条命令用别的内容替换了 ${file}。` }),
  overwritten: (file) => ({ en: `The model overwrote ${file}.`, zh: `模型覆盖了 ${file}。` }),
}
const KEPT: Sentence = { en: 'A copy was kept.', zh: '已保留副本。' }
const NOT_KEPT: Sentence = { en: 'No copy was kept.', zh: '没有保留副本。' }

const LISTED = 10
const listed = (files: readonly string[]): string =>
  files.length > 0
    ? ` This session has copies of: ${files.slice(0, LISTED).join(', ')}${files.length > LISTED ? ` and ${files.length - LISTED} more` : ''}. Name one with /lean undo <path>.`
    : ''

/** The answers of `/lean undo`. */
export const UNDO = {
  restored: (file: string) => `Restored ${file}.`,
  same: (file: string) => `${file} already holds what the copy held. Nothing was changed.`,
  written: (file: string, copy: string) =>
    `${file} has been written since its copy was kept, so it was left as it is. The copy is ${copy}`,
  damaged: (file: string, copy: string) =>
    `The copy of ${file} is incomplete or was changed, so nothing was restored. It is ${copy}`,
  failed: (file: string, copy: string, cause: string) => `Could not restore ${file} (${cause}). The copy is ${copy}`,
  nothing: (others: readonly string[]) => `Nothing to undo.${listed(others)}`,
  noCopyOf: (file: string, others: readonly string[]) =>
    `This session has no copy of ${file}. Copies last ${MAX_AGE_DAYS} days.${listed(others)}`,
}

/** The files that the log's notices say have lost content. */
class Casualties {
  readonly interventions: Intervention[] = []
  #step = 0

  observe(entry: Entry): void {
    if (entry.type === 'reply') this.#step = entry.reply.index
    if (entry.type !== 'notice' || entry.notice.source !== COPY_SOURCE) return
    for (const [, quoted = '""', fate = '', kept] of entry.notice.text.matchAll(CASUALTY_LINE)) {
      const file: string = JSON.parse(quoted)
      const [what, copy] = [FATES[fate]?.(file), kept ? KEPT : NOT_KEPT]
      this.interventions.push({
        kind: kept ? 'copied' : 'flagged',
        step: this.#step,
        call: entry.call && callLabel(entry.call),
        what: { en: `${what?.en} ${copy.en}`, zh: `${what?.zh}${copy.zh}` },
        detail: entry.notice.text,
        undo: kept && file,
      })
    }
  }
}

const casualtiesOf = follow(() => new Casualties())

export const report = (history: History): ReportPart => ({ interventions: casualtiesOf(history).interventions })
