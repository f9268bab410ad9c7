import { useEffect, useState } from 'react'
import { SETTINGS_ROUTE, type SettingChange, type Settings } from '../../protocol.ts'
import { useHost } from '../host/slots.tsx'

interface State {
  readonly settings?: Settings
  readonly saving?: boolean
  readonly problem?: string
}

/** The settings as the server has them, and a function that saves one. */
export function useSettings() {
  const { remote } = useHost()
  const [state, setState] = useState<State>({})

  useEffect(() => {
    const read = () => void exchange().then(setState)
    read()
    // The switches of the bundle's components are on the same page.
    return remote.$on('plugin-manager/changed', read)
  }, [remote])

  async function save(change: SettingChange): Promise<void> {
    setState({ settings: state.settings, saving: true })
    setState({ settings: state.settings, ...(await exchange({ method: 'POST', body: JSON.stringify(change) })) })
  }

  return { ...state, save }
}

async function exchange(request?: RequestInit): Promise<State> {
  try {
    const response = await fetch(SETTINGS_ROUTE, request)
    return response.ok ? { settings: await response.json() } : { problem: await response.text() }
  } catch (error) {
    return { problem: String(error) }
  }
}
