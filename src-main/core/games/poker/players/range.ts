import { BAND_COUNT } from '../odds/bands'

/** The hands that a rival may end up with, as a weight for each band. Weights need not sum to 1. */
export class Range {
  /** By band: the weight of all weaker bands. */
  private readonly weaker: number[] = [0]

  constructor(weights: readonly number[]) {
    for (let band = 0; band < BAND_COUNT; band++) this.weaker.push(this.weaker[band] + weights[band])
  }

  get total(): number {
    return this.weaker[BAND_COUNT]
  }

  /** The weight that loses to a hand which beats the share `place` of its own band. */
  beatenBy(band: number, place: number): number {
    return this.weaker[band] + place * (this.weaker[band + 1] - this.weaker[band])
  }
}
