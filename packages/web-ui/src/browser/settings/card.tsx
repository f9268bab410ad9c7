import { useId, useState } from 'react'
import type { SettingName, SettingValue } from '../../protocol.ts'
import { Switch } from '../switch.tsx'
import { useText } from '../use-text.ts'
import { useSettings } from './use-settings.ts'

const MODES = ['enforce', 'observe', 'off'] as const

/** In the card's order. A setting with a parent has no effect while that switch is off. */
const LAYOUT: readonly (readonly [name: SettingName, parent?: SettingName])[] = [
  ['rules'],
  ['noProgress', 'rules'],
  ['contentLoss', 'rules'],
  ['recovery', 'rules'],
  ['replies'],
  ['offload'],
  ['fold', 'offload'],
  ['parallel'],
]

/** The settings on the bundle's page. Each change is saved at once. */
export function Card() {
  const text = useText()
  const id = useId()
  const { settings, busy, problem, save } = useSettings()
  const rows = LAYOUT.flatMap(([name, parent]) => {
    const value = settings?.[name]
    if (value === undefined) return []
    return (
      <div key={name} className="lean-setting" data-nested={parent}>
        <div>
          <label htmlFor={id + name}>{text(`setting.${name}`)}</label>
          <p className="lean-hint">{text(`setting.${name}.hint`)}</p>
        </div>
        <Control
          id={id + name}
          value={value}
          disabled={parent !== undefined && !settings?.[parent]}
          onChange={(value) => save({ name, value })}
        />
      </div>
    )
  })
  return (
    <section className="lean-card" aria-busy={busy}>
      <h4>{text('settings')}</h4>
      <p className="lean-hint">{text('settings.hint')}</p>
      {rows}
      {settings && rows.length < LAYOUT.length && <p className="lean-hint">{text('settings.missing')}</p>}
      {problem !== undefined && (
        <p className="lean-problem" role="alert">
          {text(settings ? 'settings.notSaved' : 'settings.notRead', { problem })}
        </p>
      )}
    </section>
  )
}

interface ControlProps {
  readonly id: string
  readonly value: SettingValue
  readonly disabled: boolean
  /** `undefined` asks for the default. */
  onChange(value: SettingValue | undefined): Promise<void>
}

function Control({ value, onChange, ...field }: ControlProps) {
  const text = useText()
  if (typeof value === 'boolean') return <Switch {...field} on={value} onChange={onChange} />
  if (typeof value === 'number') return <NumberField {...field} value={value} onChange={onChange} />
  return (
    <select {...field} className="lean-field" value={value} onChange={({ target }) => onChange(target.value)}>
      {MODES.map((mode) => (
        <option key={mode} value={mode}>
          {text(`mode.${mode}`)}
        </option>
      ))}
    </select>
  )
}

/** Saves when the user leaves the field or presses Enter, and then shows the value in force. */
function NumberField({ value, onChange, ...field }: ControlProps & { value: number }) {
  const [draft, setDraft] = useState<string>()
  async function commit() {
    if (draft === undefined) return
    const number = Number(draft.normalize('NFKC'))
    // Text that is no number goes as it is, and the server names the mistake.
    await onChange(draft.trim() === '' ? undefined : Number.isFinite(number) ? number : draft)
    // The user may have typed again meanwhile.
    setDraft((newest) => (newest === draft ? undefined : newest))
  }
  return (
    <input
      {...field}
      className="lean-field"
      inputMode="numeric"
      value={draft ?? value}
      onChange={({ target }) => setDraft(target.value)}
      onBlur={commit}
      onKeyDown={({ key, currentTarget }) => key === 'Enter' && currentTarget.blur()}
    />
  )
}
