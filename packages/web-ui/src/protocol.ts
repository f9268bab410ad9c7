/** What the server and the browser say to each other. Both import this file, so it imports only types. */
import type { Report } from '@dsh-lean-loop/core'

/** `GET ?session=…&seen=…` gives a `ReportVersion`, or status 204 while there is none newer than `seen`. */
export const REPORT_ROUTE = 'api/dsh-lean-loop/report'

/** `GET` gives the `Settings`. `POST` saves a `SettingChange` first. */
export const SETTINGS_ROUTE = 'api/dsh-lean-loop/settings'

export interface ReportVersion {
  readonly version: string
  readonly report: Report
}

export type SettingName =
  'rules' | 'noProgress' | 'contentLoss' | 'recovery' | 'replies' | 'offload' | 'fold' | 'parallel'

export type SettingValue = boolean | number | string

export type Settings = Partial<Record<SettingName, SettingValue>>

export interface SettingChange {
  readonly name: SettingName
  /** Absent for the default. */
  readonly value?: SettingValue
}
