export interface Point {
  /** On the axis. */
  label: string
  /** In the table, where there is room to be exact. */
  detail?: string
  value: number
  /** Drawn in another shape and colour. */
  flagged?: boolean
}
