const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)')

/** For motion made in script; the same as the tokens `--place-ms` and `--travel-ms`. */
export function duration(kind: 'place' | 'travel'): number {
  return reducedMotion.matches ? 0 : { place: 90, travel: 180 }[kind]
}

/** Input never waits for an animation. */
export function finishAnimations(): void {
  for (const animation of document.getAnimations()) {
    if (animation.effect?.getComputedTiming().endTime !== Infinity) animation.finish()
  }
}
