interface Props {
  readonly id: string
  readonly on: boolean
  readonly disabled?: boolean
  onChange(on: boolean): void
}

export const Switch = ({ id, on, disabled, onChange }: Props) => (
  <button
    id={id}
    type="button"
    role="switch"
    className="lean-switch"
    aria-checked={on}
    disabled={disabled}
    onClick={() => onChange(!on)}
  />
)
