/** Builds a table when it is first asked for, so that a process that plays no poker never pays. */
export function lazy<Table extends object>(build: () => Table): () => Table {
  let table: Table | undefined
  return () => (table ??= build())
}
