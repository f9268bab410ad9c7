import { useSyncExternalStore } from 'react'
import { useHost } from './host/slots.tsx'
import { NAMESPACE, type Translate } from './messages.ts'

/** Translates into the page's language, and renders again when the user changes that. */
export function useText(): Translate {
  const { locale } = useHost()
  useSyncExternalStore(
    (listener) => locale.subscribe(listener),
    () => locale.getSnapshot(),
  )
  return locale.bind(NAMESPACE)
}
