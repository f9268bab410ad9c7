/** Every word of the UI. The sentences about each intervention come with the report, from the plugin that acted. */
import type { Sentence } from '@dsh-lean-loop/core'

export const NAMESPACE = 'dsh-lean-loop'

const en = {
  language: 'en',
  name: 'Lean Loop',
  step: 'Step {step}',
  failed: 'That did not work.',

  'chip.saved': 'Saved {share}',
  'chip.cost': 'Cost {share} more',
  'chip.off': 'Rules off',
  'chip.hint': 'See what Lean Loop has done in this session',

  refused: 'Refused, so it did not run.',
  told: 'The model was told:',

  'report.waiting': 'Waiting for DSH to load this session…',
  'report.notRead': 'The report could not be read: {problem}',
  'bill.saved': 'Saved about {share} of the whole bill',
  'bill.cost': 'Has cost about {share} of the whole bill so far',
  'bill.money': '{bill} so far, and {without} without Lean Loop. Estimated from the session log, net of cache misses.',
  'bill.noPrice': 'Estimated from the session log, net of cache misses. This model’s price is not known.',
  'bill.parts': 'Change in the bill, by cause',
  'part.folding': 'Folding',
  'part.offload': 'Offload',
  'part.refetching': 'Fetching again',
  'part.refusals': 'Refused steps',

  chart: 'Context sent, in tokens',
  'chart.tokens': 'Sent {tokens}',
  'chart.tokensWithout': 'Without Lean Loop {tokens}',

  list: 'What it did',
  'list.empty': 'Lean Loop is running. It has not had to step in yet.',
  'list.more': 'Show earlier ({count})',
  rules: 'Rules in this session',
  'rules.hint': 'The same as /lean on and /lean off. Folding and offload go on either way.',
  undo: 'Undo: restore {path}',
  'kind.all': 'All',
  'kind.refused': 'Refused',
  'kind.flagged': 'Flagged',
  'kind.stopped': 'Stopped',
  'kind.recovered': 'Recovered',
  'kind.copied': 'Copy kept',
  'kind.folded': 'Folded',
  'kind.offloaded': 'Offloaded',

  settings: 'Settings',
  'settings.hint': 'A change is saved in this profile and applies at once, to running sessions too.',
  'settings.missing':
    'Some settings are left out, because their component is switched off or its config has a mistake.',
  'settings.notRead': 'The settings could not be read: {problem}',
  'settings.notSaved': 'Not saved: {problem}',
  'setting.rules': 'Rules',
  'setting.rules.hint':
    'Guidance, notices and refusals that keep a task moving. Folding and offload work without them.',
  'setting.noProgress': 'Calls that bring nothing new',
  'setting.noProgress.hint':
    'The model repeats a call and gets a result that it has. Only a certain repeat is refused.',
  'setting.contentLoss': 'Writes that lose content',
  'setting.contentLoss.hint':
    'A write drops lines that the model has not seen, or puts “rest unchanged” in their place.',
  'setting.recovery': 'Recover failed writes',
  'setting.recovery.hint': 'The model can redo a large write without generating it again.',
  'setting.replies': 'Reply guard',
  'setting.replies.hint': 'Recovers from replies that repeat without end, are cut off or are broken.',
  'setting.offload': 'Context offload',
  'setting.offload.hint': 'Takes used tool output out of the model’s context when that lowers the bill.',
  'setting.fold': 'Folding',
  'setting.fold.hint': 'Shortens long tool output before the model first sees it. The chat keeps all of it.',
  'setting.parallel': 'Parallel tool calls',
  'setting.parallel.hint': 'The most calls of one step that run at the same time. Leave it empty for the default.',
  'mode.enforce': 'Refuse',
  'mode.observe': 'Only advise',
  'mode.off': 'Off',
}

const zh: typeof en = {
  language: 'zh',
  name: '精简循环',
  step: '第 {step} 步',
  failed: '操作未成功。',

  'chip.saved': '已节省 {share}',
  'chip.cost': '多花 {share}',
  'chip.off': '规则已关闭',
  'chip.hint': '查看精简循环在本会话中做了什么',

  refused: '已拒绝，这次调用没有执行。',
  told: '给模型的说明：',

  'report.waiting': '正在等待 DSH 加载会话…',
  'report.notRead': '无法读取报告：{problem}',
  'bill.saved': '已节省约 {share} 的总费用',
  'bill.cost': '目前多花了约 {share} 的总费用',
  'bill.money': '目前花费 {bill}，不用精简循环则为 {without}。根据会话日志估算，已计入缓存未命中的开销。',
  'bill.noPrice': '根据会话日志估算，已计入缓存未命中的开销。该模型的价格未知。',
  'bill.parts': '各项带来的费用变化',
  'part.folding': '折叠',
  'part.offload': '上下文卸载',
  'part.refetching': '重新获取',
  'part.refusals': '被拒绝的步骤',

  chart: '每步发送的上下文（token）',
  'chart.tokens': '实际 {tokens}',
  'chart.tokensWithout': '不用精简循环 {tokens}',

  list: '干预记录',
  'list.empty': '精简循环正在运行，目前还不需要干预。',
  'list.more': '显示更早的记录（{count}）',
  rules: '在本会话中启用规则',
  'rules.hint': '等同于 /lean on 和 /lean off，不影响折叠和上下文卸载。',
  undo: '撤销：恢复 {path}',
  'kind.all': '全部',
  'kind.refused': '已拒绝',
  'kind.flagged': '已提醒',
  'kind.stopped': '已停止',
  'kind.recovered': '已挽回',
  'kind.copied': '已留副本',
  'kind.folded': '已折叠',
  'kind.offloaded': '已移出',

  settings: '设置',
  'settings.hint': '修改会保存到当前 Profile 并立即生效，对进行中的会话同样有效。',
  'settings.missing': '部分设置未显示：对应的组件已关闭，或其配置有误。',
  'settings.notRead': '无法读取设置：{problem}',
  'settings.notSaved': '未保存：{problem}',
  'setting.rules': '规则',
  'setting.rules.hint': '通过指引、提醒和拒绝让任务持续推进。关闭后，折叠和上下文卸载照常工作。',
  'setting.noProgress': '没有进展的调用',
  'setting.noProgress.hint': '模型重复同一个调用，得到的却是已有的结果。只有确定无效的重复才会被拒绝。',
  'setting.contentLoss': '会丢失内容的写入',
  'setting.contentLoss.hint': '写入时删掉了模型没看过的内容，或用“其余不变”之类的注释代替原文。',
  'setting.recovery': '挽回失败的写入',
  'setting.recovery.hint': '大段写入失败后，模型可以直接重试，不必重新生成。',
  'setting.replies': '回复保护',
  'setting.replies.hint': '回复陷入无限重复、被截断或格式损坏时，自动补救。',
  'setting.offload': '上下文卸载',
  'setting.offload.hint': '在能降低费用时，把用过的工具输出移出模型上下文。',
  'setting.fold': '折叠',
  'setting.fold.hint': '在模型看到之前先缩短冗长的工具输出，对话中仍保留全文。',
  'setting.parallel': '并行工具调用数',
  'setting.parallel.hint': '一步之内最多同时运行几个调用。留空则使用默认值。',
  'mode.enforce': '拒绝',
  'mode.observe': '仅提醒',
  'mode.off': '关闭',
}

export const MESSAGES = { en, zh }

export type Translate = (key: keyof typeof en, values?: object) => string

/** The language is looked up like any other word, so a language pack falls back as it does in the rest of DSH. */
export const inLanguage = (sentence: Sentence, text: Translate): string =>
  text('language') === 'zh' ? sentence.zh : sentence.en
