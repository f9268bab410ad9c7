/** Reads one line for what its words say: whether it is a remark such as "rest unchanged", in English or Chinese. */

/** No omission comment is longer, and the bound keeps every pattern below cheap. */
const MAX_REMARK_CHARS = 160
const MAX_PROSE_CHARS = 60

/** How a comment opens, in any language, and how an aside opens in prose. */
const OPENER =
  /^(?:\{?\/\*|\/\/|#(?![\w![])|<!--|<#|--(?![\w-])|;|% |\(\*|\{-|\{#|\{\{!|<%#|'''|"""|['!] |::\s|rem |[*_]{0,2}(?:\.\.\.(?![\w$({[])|\.\.\.etc\b|…|[[(（【](?!['"`{[(])(?=.*[\])）】][*_.]{0,3}$)))/i
/** In Markdown these open a heading. */
const HEADING = /^#+ /
/** A comment that is the whole body of what the line opens, as in `function load() { // unchanged`. */
const AS_BODY = /(?<=(?:[{([:>]|^pass|\.\.\.) {0,8})(?:\/\/ |# |\/\*|<!--)/
const TRAILING = / (?:\/\/ |# |\/\*|<!--|\.\.\. |[(（[])/
const CODE = /[=;{}]|[\w\]]\(|^\.\.\.[\w$]|^[[(]\s*\.\.\.[\w$]+\s*[,:)\]]/
/** Dots inside a word, as in `v1...v2`, are none. */
const ELLIPSIS = /(?<![\w^])\.\.\.|\.\.\.(?![\w$])|…|。。。|⋮/
const DECORATION = /[^\p{L}\p{N}]+/gu

const SUBJECT =
  '(?:code|file|contents?|lines?|functions?|methods?|class(?:es)?|imports?|exports?|tests?|cases|implementations?|logic|' +
  'body|config(?:uration)?|settings|sections?|styles?|rules|routes|handlers|components?|module|script|entries|items|' +
  'fields|properties|definitions|helpers|document|text|template|data|chapters?|paragraphs|rows|keys|constants|parts?)'
const OTHER = '(?:rest|remainder|remaining|existing|other|previous|original|unchanged|more|same)'
const LEFT_OUT = '(?:unchanged|unmodified|untouched|omitted|truncated|elided|snipped|not shown|for brevity)'
const KEPT = `(?:${LEFT_OUT}|intact|identical|the same|same(?: as (?:before|above|original))?|as (?:before|is|above|it was)|go(?:es)? here|here|continues?|follows?)`
const SOME = '(?: \\S+){0,4}'
const LINKS = '(?: (?:is|are|remains?|stays?|kept|left|exactly|all))*'
const OTHER_ZH = '(?:其余|其他|其它|剩余|剩下|余下|以下|以上|后续|后面|前面|原有|原来|现有|之前|中间)'
const KEPT_ZH = '(?:不变|省略|同上|同前|原样|照旧|未改动|未修改|无需修改|相同)'
const SUBJECT_ZH = '(?:代码|内容|部分|实现|方法|函数|逻辑|配置|章节)'

const anyOf = (...sources: string[]) => new RegExp(sources.join('|'))

const SURE = anyOf(
  `^(?:keep |all )?(?:the )?(?:rest|remainder|everything(?: else| above| below))(?: of${SOME})?${LINKS} ${KEPT}(?: \\S+){0,3}$`,
  `^(?:keep |all )?(?:the )?${OTHER}${SOME} (?:code|file)${SOME}${LINKS} ${KEPT}$`,
  `^(?:\\S+ ){0,3}(?:\\d+ (?:\\S+ )?lines|lines \\d+(?: to)? \\d+)${LINKS} ${LEFT_OUT}$`,
  '(?:for brevity|to save (?:space|tokens))$',
  `${OTHER_ZH}.{0,8}${SUBJECT_ZH}.{0,8}${KEPT_ZH}$`,
)
const SURE_WITH_ELLIPSIS = anyOf(`^(?:\\S+ )?${OTHER}\\b`, `\\b${KEPT}$`, `\\b${LEFT_OUT}\\b`, OTHER_ZH, KEPT_ZH)
const LIKELY = anyOf(
  `^(?:the )?(?:rest|remainder) of${SOME} ${SUBJECT}$`,
  `^(?:keep |all )?(?:the )?${OTHER}${SOME} ${SUBJECT}${SOME}${LINKS} ${KEPT}(?: \\S+){0,2}$`,
  `^(?:\\S+ ){0,3}${SUBJECT}(?: \\d+){0,2}(?: above| below)?${LINKS} (?:${LEFT_OUT}|the same|as before)$`,
  `^(?:keep )?(?:the |your )?(?:existing|unchanged|remaining|original) ${SUBJECT}$`,
  `^(?:${LEFT_OUT}|snip|etc|and so on|(?:same )?as (?:before|above)|no changes?(?: here| below| above)?)$`,
  `(?:${OTHER_ZH}.{0,16}|${SUBJECT_ZH}(?:保持)?)${KEPT_ZH}$`,
  `^(?:(?:此处|这里|中间)省略.{0,16}|省略(?:${OTHER_ZH}|\\d).{0,16}|省略|保持不变|保持原样|同上|${OTHER_ZH}?略)$`,
)
const FAINT = anyOf(
  `\\b(?:${LEFT_OUT}|as (?:before|is|it (?:is|was)|they (?:are|were))|(?:stays?|remains?) the same|same as|identical|continues|no (?:\\S+ )?changes|snip|abridged|and so on|rest of)\\b`,
  `\\b${OTHER}(?: \\S+){0,2} ${SUBJECT}\\b`,
  `${OTHER_ZH}.{0,8}${SUBJECT_ZH}`,
  KEPT_ZH,
)
/** A comment that owns up to a removal stands in for nothing. */
const REMOVAL =
  /\b(?:(?:re)?moved|deleted|dropped|extracted|migrated|replaced|deprecated|obsolete|no longer|now (?:in|lives?))\b|删除|移除|移至|移到|迁移|废弃/

/**
 * How much a remark's words say that something was left out:
 * - `sure`: they can hardly mean anything else
 * - `likely`: an honest comment can use them too
 * - `faint`: one of them points that way
 * - `none`: it is only a short comment
 */
export type Wording = 'sure' | 'likely' | 'faint' | 'none'

/** Undefined for code, for ordinary prose, and for a comment that says where the code has gone. */
export function wordingOf(line: string, isProse = false): Wording | undefined {
  if (line.length > MAX_REMARK_CHARS) return undefined
  if (isComment(line, isProse)) return read(line)
  const body = line.search(AS_BODY)
  if (body >= 0) return worded(read(line.slice(body)))
  if (!CODE.test(line)) {
    // Prose has no comment sign, so its words have to say more.
    const wording = read(line)
    if (wording === 'sure') return wording
    if (wording === 'likely' || (wording === 'faint' && line.length <= MAX_PROSE_CHARS)) return 'faint'
  }
  const trailing = line.search(TRAILING)
  return trailing >= 0 && read(line.slice(trailing)) === 'sure' ? 'likely' : undefined
}

export const isComment = (line: string, isProse = false): boolean =>
  OPENER.test(line) && !(isProse && HEADING.test(line)) && !(/^[[(]/.test(line) && CODE.test(line))

const worded = (wording: Wording | undefined) => (wording === 'none' ? undefined : wording)

function read(remark: string): Wording | undefined {
  const words = remark.replace(/^rem /i, '').replace(DECORATION, ' ').trim().toLowerCase()
  const ellipsis = ELLIPSIS.test(remark)
  if (SURE.test(words) || (ellipsis && SURE_WITH_ELLIPSIS.test(words))) return 'sure'
  if (LIKELY.test(words) || (ellipsis && !words)) return 'likely'
  if (!words || REMOVAL.test(words)) return undefined
  return ellipsis || FAINT.test(words) ? 'faint' : 'none'
}
