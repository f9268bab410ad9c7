import { useCallback, useEffect, useRef, useState } from 'react'
import { SETTINGS_ROUTE, type SettingChange, type Settings } from '../../protocol.ts'
import { useHost } from '../host/slots.tsx'

interface State {
  readonly settings?: Settings
  readonly busy?: boolean
  readonly problem?: string
}

/** The settings as the server has them, and a function that saves one. */
export function useSettings() {
  const host = useHost()
  const [state, setState] = useState<State>({})
  const queue = useRef(Promise.resolve())

  // One request at a time, or a slow save would land on top of the answer to a later one.
  const send = useCallback((request?: RequestInit) => {
    queue.current = queue.current.then(async () => {
      setState(({ settings }) => ({ settings, busy: true }))
      const answer = await exchange(request)
      setState(({ settings }) => ({ settings, ...answer }))
    })
    return queue.current
  }, [])

  useEffect(() => {
    void send()
    // The switches of the bundle's components are on the same page.
    return host.remote.$on('plugin-manager/changed', () => send())
  }, [host, send])

  return { ...state, save: (change: SettingChange) => send({ method: 'POST', body: JSON.stringify(change) }) }
}

async function exchange(request?: RequestInit): Promise<State> {
  try {
    const response = await fetch(SETTINGS_ROUTE, request)
    return response.ok ? { settings: await response.json() } : { problem: await response.text() }
  } catch (error) {
    return { problem: String(error) }
  }
}
