/** Parts of words, so that `TypeError` and `Fehlermeldung` count too. A false alarm only keeps a line. */
const FAILURE_WORDS = [
  'error fail exception traceback panic fatal denied refused abort crash segfault sigsegv assertion critical severe',
  'not.found no.such not.ok core.dumped segmentation.fault out.of.memory killed timed.out undefined.reference',
  'fehler fehlgeschlagen erreur échec échou errore fallito fallita fallo falló falha falhou błąd chyba mislukt başarısız lỗi',
  'ошибк помилк сбой не.удал σφάλμα خطأ خطا فشل שגיאה त्रुटि ผิดพลาด kesalahan gagal',
  '错误 錯誤 失败 失敗 异常 異常 无法 無法 拒绝 拒絕 找不到 不存在 超时 报错 出错 エラー 例外 できません 見つかりません 오류 에러 실패 예외',
  '✗ ✘ ✕ ✖ ❌ ●',
]
const SHORT_FAILURE_WORDS = /\b(?:err|erro|fout|hata|hiba|virhe)\b/
const WARNING_WORDS = [
  'warn deprecat cannot can.t could.not couldn.t unable invalid unexpected mismatch conflict vulnerab',
  'avertissement advertencia aviso avviso предупрежд 警告 경고 ⚠',
]
/** `src/main.rs:9:5` and `Main.cs(9,5)`, as compilers point at a place in whatever language they speak. */
const SOURCE_POSITION = /\.[a-z]{1,6}(?::\d+:|\(\d+,\d+\))/
const COMPILER_MESSAGE = /^\S{1,200}\.[a-z]{1,6}(?::\d+:\d+|\(\d+,\d+\)): /
/** What pytest and apt put before the lines of a failure. */
const FAILURE_PREFIX = /^(?:E {2}|E: |> {3})/

const anyOf = (groups: readonly string[]): string => groups.join(' ').replaceAll(' ', '|')
const FAILURE = new RegExp(`${anyOf(FAILURE_WORDS)}|${SHORT_FAILURE_WORDS.source}`, 'i')
const FAILURE_WORD = new RegExp(`(?:${anyOf(FAILURE_WORDS)})(?:ed|ure)?(?![a-z_])|${SHORT_FAILURE_WORDS.source}`, 'i')
const WARNING = new RegExp(anyOf(WARNING_WORDS), 'i')

/** A stack frame, or the quoted source under a compiler's message. */
const CONTINUATION = /^(?:\s+\S|\d+ +\||[│|])/
const DATE_OR_TIME = /\d{4}[-/]\d\d[-/]\d\d|\d\d:\d\d:\d\d(?:[.,]\d{1,9})?/g

const HEADING_CHARS = 200
const LINES_BEFORE = 2
const LINES_AFTER = 3
const MAX_CONTINUATION_LINES = 40

export const reportsFailure = (line: string): boolean => FAILURE.test(line) || COMPILER_MESSAGE.test(line)

/** For the matches of a search, which are mostly source code: there a name such as `error_messages` reports nothing. */
export const namesFailure = (line: string): boolean => FAILURE_WORD.test(line)

export const reportsTrouble = (line: string): boolean =>
  FAILURE.test(line) || WARNING.test(line) || SOURCE_POSITION.test(line) || FAILURE_PREFIX.test(line)

/** All by the index of the line. */
export interface Report {
  readonly line: number
  /** The line that it is indented under, such as a linter's file name; or else `line` itself. */
  readonly heading: number
  /** Its context, up to but not including `to`. */
  readonly from: number
  readonly to: number
}

/**
 * Each distinct report of trouble, where it first stands. A report is a line, its heading, and the indented lines under
 * it. Two are the same when they differ at most in date and time: another line number or test name makes another.
 */
export function findReports(lines: readonly string[]): Report[] {
  const reports: Report[] = []
  const seen = new Set<string>()
  let [heading, end] = [0, 0]
  for (const [line, text] of lines.entries()) {
    if (/^\S/.test(text)) heading = line
    if (!reportsTrouble(text)) continue
    // A line under another report is no more than itself, so that no line is looked at twice.
    const to = line < end ? line + 1 : endOfReport(lines, line)
    end = Math.max(end, to)
    const key = [lines[heading]?.slice(0, HEADING_CHARS), ...lines.slice(line, to)].join('\n').replace(DATE_OR_TIME, '')
    if (seen.has(key)) continue
    seen.add(key)
    const near = line + 1 + LINES_AFTER
    const context = reportsFailure(text)
      ? { from: line - LINES_BEFORE, to: Math.max(to, near) }
      : { from: line, to: Math.min(to, near) }
    reports.push({ line, heading, ...context })
  }
  return reports
}

function endOfReport(lines: readonly string[], line: number): number {
  let end = line + 1
  while (end - line <= MAX_CONTINUATION_LINES && CONTINUATION.test(lines[end] ?? '')) end++
  return end
}
