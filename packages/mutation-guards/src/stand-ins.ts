/** Recognises lines that stand in for content instead of being it. */
import { HOST_MARKERS, PLACEHOLDER_START } from '@dsh-lean-loop/core'

/** No omission comment is longer, and the bound keeps every pattern below cheap. */
const MAX_COMMENT_CHARS = 160
const MAX_MARKER_CHARS = 400

const LEADER = /^(?:\{?\/\*+|\/\/+|#+|<!--|<#|--+|;+|%+|\(\*|\{-|\{#|\*|'''|"""|'|"|!|::|rem\b|\.\.\.|…|\[|\(|（|<)/i
const TRAILER = /\s(?:\/\/|#|--)\s|\/\*|<!--/
const ELLIPSIS = /\.\.\.|…|。。。/
const DECORATION = /[^\p{L}\p{N}]+/gu

const SUBJECT =
  '(?:code|file|contents?|lines?|functions?|methods?|class(?:es)?|imports?|exports?|tests?|cases|implementations?|logic|' +
  'body|config(?:uration)?|settings|sections?|styles?|rules|routes|handlers|components?|module|script|entries|items|' +
  'fields|properties|definitions|helpers|document|text|template|data|everything else)'
const OTHER = '(?:rest|remainder|remaining|existing|other|previous|original|unchanged|more|same)'
const KEPT =
  '(?:unchanged|unmodified|untouched|omitted|truncated|elided|snipped|skipped|the same|same as (?:before|above|original)|' +
  'as (?:before|is|above)|goes? here|here|continues?|follows?|not shown|for brevity)'
const FEW_WORDS = '(?: \\S+){0,4}'
const LINKS = '(?: (?:is|are|remains?|stays?|kept|left|exactly|all))*'

/** Comments that say, in all their words, that something was left out. */
const OMISSIONS = [
  `^(?:all )?(?:the )?(?:rest|remainder|everything else)(?: of${FEW_WORDS})?${LINKS} ${KEPT}(?: \\S+){0,3}$`,
  `^(?:the )?(?:rest|remainder) of${FEW_WORDS} ${SUBJECT}$`,
  `^(?:keep |all )?(?:the )?${OTHER}${FEW_WORDS} ${SUBJECT}${FEW_WORDS}${LINKS} ${KEPT}(?: \\S+){0,2}$`,
  `^(?:\\S+ ){0,3}${SUBJECT}(?: \\d+){0,2}(?: above| below)?${LINKS} (?:unchanged|omitted|truncated|elided|the same)(?: for brevity)?$`,
  `^(?:keep )?(?:the |your )?(?:existing|unchanged|remaining) (?:code|content|implementation)$`,
  `^(?:unchanged|omitted|truncated|same as before|no changes?(?: here| below| above)?)$|(?:omitted|truncated) for brevity`,
  '(?:其余|其他|其它|剩余|剩下|余下|以下|以上|后续|原有|现有|之前).{0,16}(?:不变|省略|同上|同前|原样|未改动|未修改|略)$',
  '^(?:此处|这里|中间)?省略.{0,16}$|^(?:保持不变|保持原样|同上|略)$|(?:代码|内容|部分|实现)(?:保持)?(?:不变|省略|同上)$',
].map((source) => new RegExp(source))

/** Beside an ellipsis, less says the same. */
const AFTER_ELLIPSIS = new RegExp(`^$|^(?:\\S+ )?${OTHER}\\b|\\b${KEPT}$|其余|其他|剩余|原有|现有|省略|不变`)

/** Whether a line is a comment such as "rest unchanged", in English or Chinese and in any comment syntax. */
export function isOmissionComment(line: string): boolean {
  if (line.length > MAX_COMMENT_CHARS) return false
  const start = LEADER.test(line) ? 0 : line.search(TRAILER)
  if (start < 0) return false
  const comment = line.slice(start)
  // A bare `...` is Python, and `...rest` is JavaScript.
  if (/^[[(]?\.\.\.(?:\S|$)/.test(comment) && !comment.includes(' ')) return false
  const words = comment
    .replace(/^rem\b/i, '')
    .replace(DECORATION, ' ')
    .trim()
    .toLowerCase()
  const isCode = /^['"[(<*!]/.test(comment) && /[,;=]$/.test(comment)
  return (
    !isCode &&
    (OMISSIONS.some((pattern) => pattern.test(words)) || (ELLIPSIS.test(comment) && AFTER_ELLIPSIS.test(words)))
  )
}

/** Whether a line is, or ends in, something that the host or offload shows in place of content. */
export function isPastedMarker(line: string): boolean {
  const head = line.slice(0, MAX_MARKER_CHARS).replace(/^(?:\/\/|#|\/\*|<!--|--)\s*/, '')
  const ends = line.length > MAX_MARKER_CHARS ? [head, line.slice(-MAX_MARKER_CHARS)] : [head]
  return head.startsWith(PLACEHOLDER_START) || ends.some((end) => HOST_MARKERS.some((marker) => marker.test(end)))
}
