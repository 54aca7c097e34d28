/** Builds a table when it is first asked for, so that a process that plays no poker never pays. */
export function lazy<Table extends object>(build: () => Table): () => Table {
  let table: Table | undefined
  return () => (table ??= build())
}

/** Keeps the `most` recently used of what has been built, by key. */
export function remembered<Value extends object>(most: number): (key: string, build: () => Value) => Value {
  const kept = new Map<string, Value>()
  return (key, build) => {
    const value = kept.get(key) ?? build()
    kept.delete(key)
    kept.set(key, value)
    if (kept.size > most) kept.delete(kept.keys().next().value as string)
    return value
  }
}
