/** Reads one line for what its words say: whether it is a remark such as "rest unchanged". */

/** No omission comment is longer, and the bound keeps every pattern below cheap. */
const MAX_REMARK_CHARS = 240
const MAX_PLAIN_COMMENT_CHARS = 160
const MAX_PROSE_CHARS = 60

/** How a comment opens, in any language, and how an aside opens in prose. */
const OPENER =
  /^(?:\{?\/\*|\/\/|#(?![\w![])|<!--|<#|--(?![\w-])|;|% |\(\*|\{-|\{#|\{\{!|<%#|'''|"""|['!] |::\s|rem |[*_]{0,2}(?:\.\.\.(?![\w$({[])|\.\.\.etc\b|…|[[(（【](?!['"`{[(])(?=.*[\])）】][*_.]{0,3}$)))/i
/** In Markdown these open a heading. */
const HEADING = /^#+ /
/** A comment that is the whole body of what the line opens, as in `function load() { // unchanged`. */
const AS_BODY = /(?<=(?:[{([:>]|^pass|\.\.\.) {0,8})(?:\/\/ |# |\/\*|<!--)/
/** A template's tag or variable that is a line by itself, as in `{{ rest of template }}`. */
const TAG = /^(?:\{\{|\{%|<%|\$\{)([\p{L} _.…-]+)(?:\}\}|%\}|%>|\})$/u
const CLAUSE_END = /[,;，；—]| - |\. /
const BRACKETED = /(?<=\w )\([^()]*\)/g
const TRAILING = / (?:\/\/ |# |\/\*|<!--|\.\.\. |[(（[])/
const CODE = /[=;{}]|[\w\]]\(|^\.\.\.[\w$]|^[[(]\s*\.\.\.[\w$]+\s*[,:)\]]/
/** Dots inside a word, as in `v1...v2`, are none. */
const ELLIPSIS = /(?<![\w^])\.\.\.|\.\.\.(?![\w$])|…|。。。|⋮/
const DECORATION = /[^\p{L}\p{N}]+/gu

const SUBJECT =
  '(?:code|file|contents?|lines?|functions?|methods?|class(?:es)?|imports?|exports?|tests?|cases|implementations?|logic|' +
  'body|config(?:uration)?|settings|sections?|styles?|rules|routes|handlers|components?|module|script|entries|items|' +
  'fields|properties|definitions|helpers|document|text|template|data|chapters?|paragraphs|rows|keys|constants|parts?|blocks?)'
const OTHER = '(?:rest|remainder|remaining|existing|other|previous|original|unchanged|more|same)'
const LEFT_OUT =
  '(?:unchanged|unmodified|untouched|omitted|truncated|elided|snipped|not (?:shown|modified|changed)|for brevity)'
const AS_BEFORE = 'as (?:before|is|above|it (?:is|was)|they (?:are|were))'
const KEPT = `(?:${LEFT_OUT}|intact|identical|the same|same(?: as (?:before|above|original))?|${AS_BEFORE}|preserved|kept|go(?:es)? here|here|continues?|follows?)`
const SOME = '(?: \\S+){0,4}'
const LINKS = '(?: (?:is|are|remains?|stays?|kept|left|exactly|all))*'
const OTHER_ZH = '(?:其余|其餘|其他|其它|剩余|剩下|余下|以下|以上|后续|后面|前面|原有|原来|现有|之前|中间)'
const KEPT_ZH = '(?:不变|不變|省略|同上|同前|原样|照旧|未改动|未修改|无需修改|相同|(?:之前|原来|原文件)一[致样])'
const SUBJECT_ZH = '(?:代码|代碼|程式碼|内容|內容|部分|实现|方法|函数|逻辑|配置|章节)'
/** "Unchanged" and "omitted" in Spanish, Portuguese, French, German, Italian, Russian, Japanese and Korean. */
const KEPT_ELSEWHERE =
  '(?:sin cambios|sem alterações|(?:permanece|sigue|queda) igual|omitid[oa]s?|inalterad[oa]s?|inchangée?s?|ne change pas|' +
  'unverändert|wie (?:zuvor|bisher|gehabt)|invariat[oaie]|без изменений|変更なし|同様|そのまま|동일|생략|변경 없음)'

const anyOf = (...sources: string[]) => new RegExp(sources.join('|'))

const SURE = anyOf(
  `^(?:keep |all )?(?:the )?(?:rest|remainder|everything (?:above|below))(?: of${SOME})?${LINKS} ${KEPT}(?: \\S+){0,3}$`,
  `^(?:keep |all |your )?(?:the )?${OTHER}${SOME} code${SOME}${LINKS} ${KEPT}$`,
  `^(?:\\S+ ){0,3}(?:\\d+ (?:\\S+ )?lines|lines \\d+(?: to)? \\d+)${LINKS} (?:${LEFT_OUT}|${AS_BEFORE})$`,
  '(?:for brevity|to save (?:space|tokens))$',
  `${OTHER_ZH}.{0,8}${SUBJECT_ZH}.{0,8}${KEPT_ZH}$`,
)
/** Not `Remaining items are processed later...`, which is a sentence that trails off. */
const SURE_WITH_ELLIPSIS = anyOf(
  `^(?:(?!todo)\\S+ )?${OTHER}\\b(?!.* (?:is|are|will) )`,
  `\\b${KEPT}$`,
  `\\b${LEFT_OUT}\\b`,
  `${OTHER_ZH}|${KEPT_ZH}|${KEPT_ELSEWHERE}`,
)
const LIKELY = anyOf(
  `^(?:the )?(?:rest|remainder) of${SOME} ${SUBJECT}$`,
  `^(?:the )?(?:rest|remainder) of${SOME}${LINKS} (?:${LEFT_OUT}|${AS_BEFORE})\\b`,
  `^(?:keep )?everything(?: else)?${LINKS} ${KEPT}(?: \\S+){0,3}$`,
  `^(?:todo )?(?:keep|leave) the rest(?: of${SOME})?(?: ${KEPT})?$`,
  `^(?:keep |all )?(?:the )?(?:${OTHER}|additional)${SOME} ${SUBJECT}${SOME}${LINKS} ${KEPT}(?: \\S+){0,2}$`,
  `^(?:\\S+ ){0,3}${SUBJECT}(?: \\d+){0,2}(?: above| below)?${LINKS} (?:${LEFT_OUT}|the same|as before)$`,
  `^(?:keep |insert )?(?:the |your )?(?:existing|unchanged|remaining|original) ${SUBJECT}(?: here)?$`,
  `^(?:${LEFT_OUT}|snip|etc|and so on|(?:same |continues? )?as (?:before|above)|nothing else changes)$`,
  '^no (?:other |further )?changes?(?: here| below| above)?(?: this (?:line|point))?$',
  `(?:${OTHER_ZH}.{0,16}|${SUBJECT_ZH}(?:保持)?)${KEPT_ZH}$`,
  `^(?:(?:此处|这里|中间)省略.{0,16}|省略(?:${OTHER_ZH}|\\d).{0,16}|省略|保持不变|保持原样|同上|${OTHER_ZH}?略)$`,
  `^(?:保留|这里是|此处为)?(?:原有|原来|现有)的?${SUBJECT_ZH}$`,
  `^.{0,40}${KEPT_ELSEWHERE}.{0,3}$`,
)
const FAINT = anyOf(
  `\\b(?:${LEFT_OUT}|${AS_BEFORE}|(?:stays?|remains?|of) the same|same as|identical|continues|no (?:\\S+ )?changes|snip|abridged|and so on|rest of|\\d+ more)\\b`,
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
  const prose = TAG.exec(line)?.[1] ?? line
  if (!CODE.test(prose)) {
    // Prose has no comment sign, so its words have to say more.
    const wording = read(prose)
    if (wording === 'sure') return wording
    if (wording === 'likely' || (wording === 'faint' && line.length <= MAX_PROSE_CHARS)) return 'faint'
  }
  const trailing = line.search(TRAILING)
  return trailing >= 0 && read(line.slice(trailing)) === 'sure' ? 'likely' : undefined
}

export const isComment = (line: string, isProse = false): boolean =>
  OPENER.test(line) && !(isProse && HEADING.test(line)) && !(/^[[(]/.test(line) && CODE.test(line))

const worded = (wording: Wording | undefined) => (wording === 'none' ? undefined : wording)

/** Whether a remark opens with dots. Those point at a gap, and never at the code below. */
export const opensWithEllipsis = (line: string): boolean => /^[^\p{L}\p{N}]*(?:\.\.\.|…)/u.test(line)

function read(remark: string): Wording | undefined {
  const words = wordsOf(remark)
  const ellipsis = ELLIPSIS.test(remark)
  if (SURE.test(words) || (ellipsis && SURE_WITH_ELLIPSIS.test(words))) return 'sure'
  if (LIKELY.test(words) || (ellipsis && !words)) return 'likely'
  // It may go on to explain itself: "The rest (a to z) is unchanged, only the header was replaced."
  if (SURE.test(wordsOf(remark.replace(BRACKETED, '').split(CLAUSE_END, 1).join()))) return 'likely'
  if (!words || REMOVAL.test(words)) return undefined
  if (ellipsis || FAINT.test(words)) return 'faint'
  return remark.length <= MAX_PLAIN_COMMENT_CHARS ? 'none' : undefined
}

const wordsOf = (remark: string): string => remark.replace(/^rem /i, '').replace(DECORATION, ' ').trim().toLowerCase()
