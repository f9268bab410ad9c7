/** Parts of words, so that `TypeError` and `Fehlermeldung` count too. A false alarm only keeps a line. */
const FAILURE_WORDS = [
  'error fail exception traceback panic fatal denied refused abort crash segfault sigsegv assert critical severe',
  'not.found no.such not.ok core.dumped segmentation.fault out.of.memory killed timed.out undefined.reference',
  'fehler fehlgeschlagen erreur échec échou errore fallit fallo falló falha falhou błąd chyba mislukt başarısız lỗi',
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
/** What pytest puts before the lines of a failure, and npm and apt before theirs. */
const FAILURE_PREFIX = /^(?:E[ :] |E: |> {3})/

const anyOf = (groups: readonly string[]): string => groups.join(' ').replaceAll(' ', '|')
const FAILURE = new RegExp(`${anyOf(FAILURE_WORDS)}|${SHORT_FAILURE_WORDS.source}`, 'i')
const WARNING = new RegExp(anyOf(WARNING_WORDS), 'i')

/** A stack frame, or the quoted source under a compiler's message. */
const CONTINUATION = /^(?:\s+\S|\d+ +\||[│|])/
const LEADING_TIME = /^\W{0,2}\d[\dTZ:.,/ +-]{5,32}/

const LINES_BEFORE = 2
const LINES_AFTER = 3
const MAX_CONTINUATION_LINES = 40

export const reportsFailure = (line: string): boolean => FAILURE.test(line)

export const reportsTrouble = (line: string): boolean =>
  FAILURE.test(line) || WARNING.test(line) || SOURCE_POSITION.test(line) || FAILURE_PREFIX.test(line)

export interface Report {
  /** The line that reports the trouble. */
  readonly line: number
  /** Its context, up to but not including `to`. */
  readonly from: number
  readonly to: number
}

/**
 * Each distinct report of trouble, where it first stands. A report is a line and the indented lines under it. Two are
 * the same when they differ at most in the time of day; another line number or test name makes another report.
 */
export function findReports(lines: readonly string[]): Report[] {
  const reports: Report[] = []
  const seen = new Set<string>()
  let end = 0
  for (const [line, text] of lines.entries()) {
    if (!reportsTrouble(text)) continue
    const within = line < end
    if (!within) end = endOfReport(lines, line)
    const key = lines
      .slice(line, within ? line + 1 : end)
      .map(withoutTime)
      .join('\n')
    if (seen.has(key)) continue
    seen.add(key)
    if (!reportsFailure(text))
      reports.push({ line, from: line, to: within ? line + 1 : Math.min(end, line + 1 + LINES_AFTER) })
    else reports.push({ line, from: line - LINES_BEFORE, to: Math.max(end, line + 1 + LINES_AFTER) })
  }
  return reports
}

function endOfReport(lines: readonly string[], line: number): number {
  let end = line + 1
  while (end - line <= MAX_CONTINUATION_LINES && CONTINUATION.test(lines[end] ?? '')) end++
  return end
}

const withoutTime = (line: string): string => line.replace(LEADING_TIME, '').replace(/\d\d:\d\d:\d\d[.,]?\d*/g, '')
