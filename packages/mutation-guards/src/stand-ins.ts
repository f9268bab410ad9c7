/** Recognises lines that stand in for content instead of being it. */
import { HOST_MARKERS, PLACEHOLDER_START } from '@dsh-lean-loop/core'

/** No omission comment is longer, and the bound keeps every pattern below cheap. */
const MAX_COMMENT_CHARS = 160
const MAX_MARKER_CHARS = 400

/** How a comment opens, in any language, and how an aside opens in prose. */
const OPENER = /^(?:\{?\/\*|\/\/|#|<!--|<#|--|;|%|\(\*|\{-|\{#|\* |'''|"""|['"!] |::|rem |\.\.\. |…|[[(（](?!['"]))/i
/** A comment that is the whole body of what the line opens, as in `function load() { // unchanged`. */
const AS_BODY = /(?<=[{([:>] {0,8})(?:\/\/ |# |\/\*|<!--)/
const ELLIPSIS = /\.\.\.|…|。。。/
const DECORATION = /[^\p{L}\p{N}]+/gu

const SUBJECT =
  '(?:code|file|contents?|lines?|functions?|methods?|class(?:es)?|imports?|exports?|tests?|cases|implementations?|logic|' +
  'body|config(?:uration)?|settings|sections?|styles?|rules|routes|handlers|components?|module|script|entries|items|' +
  'fields|properties|definitions|helpers|document|text|template|data)'
const OTHER = '(?:rest|remainder|remaining|existing|other|previous|original|unchanged|more|same)'
const KEPT =
  '(?:unchanged|unmodified|omitted|truncated|elided|the same|same(?: as (?:before|above|original))?|as (?:before|is|above)|' +
  'go(?:es)? here|here|continues?|follows?|not shown|for brevity)'
const SOME = '(?: \\S+){0,4}'
const LINKS = '(?: (?:is|are|remains?|stays?|kept|left|exactly|all))*'
const OTHER_ZH = '(?:其余|其他|其它|剩余|剩下|余下|以下|以上|后续|后面|前面|原有|现有|之前)'
const KEPT_ZH = '(?:不变|省略|同上|同前|原样|未改动|未修改|相同)'
const SUBJECT_ZH = '(?:代码|内容|部分|实现|方法|函数|逻辑|配置)'

const anyOf = (...sources: string[]) => new RegExp(sources.join('|'))

/** Words that can mean nothing else. */
const CERTAIN = anyOf(
  `^(?:all )?(?:the )?(?:rest|remainder|everything else)(?: of${SOME})?${LINKS} ${KEPT}(?: \\S+){0,3}$`,
  `^(?:keep |all )?(?:the )?${OTHER}${SOME} (?:code|file)${SOME}${LINKS} ${KEPT}$`,
  '(?:omitted|truncated) for brevity',
  `${OTHER_ZH}.{0,8}${SUBJECT_ZH}.{0,8}${KEPT_ZH}$`,
)
/** Words that mean it beside an ellipsis. */
const CERTAIN_WITH_ELLIPSIS = anyOf(`^(?:\\S+ )?${OTHER}\\b`, `\\b${KEPT}$`, OTHER_ZH, KEPT_ZH)
/** Words that an honest comment can use too. */
const POSSIBLE = anyOf(
  `^(?:the )?(?:rest|remainder) of${SOME} ${SUBJECT}$`,
  `^(?:keep |all )?(?:the )?${OTHER}${SOME} ${SUBJECT}${SOME}${LINKS} ${KEPT}(?: \\S+){0,2}$`,
  `^(?:\\S+ ){0,3}${SUBJECT}(?: \\d+){0,2}(?: above| below)?${LINKS} (?:unchanged|omitted|truncated|elided|the same)$`,
  '^(?:keep )?(?:the |your )?(?:existing|unchanged|remaining) (?:code|content|implementation)$',
  '^(?:unchanged|omitted|truncated|same as before|no changes?(?: here| below| above)?)$',
  `(?:${OTHER_ZH}.{0,16}|${SUBJECT_ZH}(?:保持)?)${KEPT_ZH}$`,
  `^(?:(?:此处|这里|中间)省略.{0,16}|省略(?:${OTHER_ZH}|\\d).{0,16}|省略|保持不变|保持原样|同上|${OTHER_ZH}?略)$`,
)

/** Whether a line is a comment such as "rest unchanged", in English or Chinese, and how surely. */
export function omissionIn(line: string): 'certain' | 'possible' | undefined {
  if (line.length > MAX_COMMENT_CHARS) return undefined
  const start = OPENER.test(line) ? 0 : line.search(AS_BODY)
  if (start < 0) return undefined
  const comment = line.slice(start)
  const words = comment.replace(/^rem /i, '').replace(DECORATION, ' ').trim().toLowerCase()
  const ellipsis = ELLIPSIS.test(comment)
  // In brackets, dots before a name spread it.
  if (/^[[(]\s*\.\.\.[\w$]+\s*[,:)\]]/.test(comment)) return undefined
  if (CERTAIN.test(words) || (ellipsis && CERTAIN_WITH_ELLIPSIS.test(words))) return 'certain'
  return POSSIBLE.test(words) || (ellipsis && !words && !/^(?:\.\.\.|\*|[[(])/.test(comment)) ? 'possible' : undefined
}

/** Whether a line is, or ends in, something that the host or offload shows in place of content. */
export function isPastedMarker(line: string): boolean {
  const head = line.slice(0, MAX_MARKER_CHARS).replace(/^(?:\/\/|#|\/\*|<!--|--)\s*/, '')
  const ends = line.length > MAX_MARKER_CHARS ? [head, line.slice(-MAX_MARKER_CHARS)] : [head]
  return head.startsWith(PLACEHOLDER_START) || ends.some((end) => HOST_MARKERS.some((marker) => marker.test(end)))
}
