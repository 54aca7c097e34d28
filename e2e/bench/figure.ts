/** One row of the benchmark's report. */
export interface Figure {
  name: string
  /** What was measured, with its sample size and interval where it has them. */
  measured: string
  target: string
  met: boolean
}
