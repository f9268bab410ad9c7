interface Store<Key, Value> {
  get(key: Key): Value | undefined
  set(key: Key, value: Value): unknown
}

/** The value under `key`, which `create` makes the first time. */
export function remember<Key, Value>(store: Store<Key, Value>, key: Key, create: () => Value): Value {
  const known = store.get(key)
  if (known !== undefined) return known
  const value = create()
  store.set(key, value)
  return value
}
