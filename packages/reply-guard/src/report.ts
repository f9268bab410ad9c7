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
import type { Fault } from './fault.ts'
import { NOTICE_CODES, SOURCE, STOP_CODE } from './messages.ts'

export const CODES: Declarations['codes'] = {
  [STOP_CODE]: {
    stopped: {
      en: 'The turn was stopped, because three replies in a row were faulty.',
      zh: '连续三次回复都有问题，本轮已停止。',
    },
  },
}

export const RECOVERIES: Record<Fault['kind'], Sentence> = {
  runaway: {
    en: 'A reply kept repeating itself. It was cut short, and the model was asked again.',
    zh: '回复陷入重复，已及时中断并让模型重新作答。',
  },
  'reasoning-only': {
    en: 'A reply held only reasoning, so the model was asked again.',
    zh: '回复只有思考、没有结果，已让模型重新作答。',
  },
  'leaked-call': {
    en: 'A tool call came as text. It was not run, and the model was asked again.',
    zh: '工具调用被写成了文本，未予执行，已让模型重新调用。',
  },
  'narrated-call': {
    en: 'A reply described a tool call instead of making it, so the model was asked again.',
    zh: '回复只描述了工具调用而没有真正发起，已让模型重新作答。',
  },
  'cut-call': {
    en: 'The output limit cut this call off. It was not run, and the model was told to write in parts.',
    zh: '此调用因达到输出上限被截断，未予执行，已提示模型分段写入。',
  },
  'broken-call': {
    en: 'The arguments of this call were not valid JSON. The model was told, and the turn went on.',
    zh: '此调用的参数不是有效的 JSON，已告知模型，本轮继续。',
  },
}

const KINDS = new Map<string | undefined, Fault['kind']>(
  Object.entries(NOTICE_CODES).map(([kind, code]) => [code, kind as Fault['kind']]),
)

class Recoveries {
  readonly all: Intervention[] = []
  #step = 0

  observe(entry: Entry): void {
    if (entry.type === 'reply') this.#step = entry.reply.index
    else if (entry.type === 'notice' && entry.notice.source === SOURCE) {
      const kind = KINDS.get(entry.notice.code)
      if (kind) this.#add(kind, { code: entry.notice.code, detail: entry.notice.text })
    } else if (entry.type === 'result' && entry.result.unreadable) {
      this.#add(`${entry.result.unreadable}-call`, { call: callLabel(entry.call), detail: entry.result.text })
    }
  }

  #add(kind: Fault['kind'], more: Partial<Intervention>): void {
    this.all.push({ kind: 'recovered', step: this.#step, what: RECOVERIES[kind], ...more })
  }
}

const recoveriesOf = follow(() => new Recoveries())

export const report = (history: History): ReportPart => ({ interventions: [...recoveriesOf(history).all] })
