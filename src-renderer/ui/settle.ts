/** A control ignores taps for a moment after its meaning changes, so that no move is made by accident. Keys still work. */
import type { Attachment } from 'svelte/attachments'

/** Longer than the gap in a double tap. */
const SETTLE_MS = 480

const timers = new WeakMap<HTMLElement, ReturnType<typeof setTimeout>>()
let lastTap = -Infinity

addEventListener('click', ({ detail }) => detail > 0 && (lastTap = performance.now()), { capture: true })

export function settle(element: HTMLElement): void {
  clearTimeout(timers.get(element))
  element.toggleAttribute('data-settling', true)
  timers.set(
    element,
    setTimeout(() => element.removeAttribute('data-settling'), SETTLE_MS),
  )
}

/** Only if a tap has brought the change about, and so may be followed by another. */
export function settleAfterTap(element: HTMLElement): void {
  if (performance.now() - lastTap < SETTLE_MS) settle(element)
}

/** For a group of controls: whenever one comes, goes or is given other words. */
export const settlesOnChange: Attachment<HTMLElement> = (group) => {
  const observer = new MutationObserver(() => settle(group))
  observer.observe(group, { childList: true, characterData: true, subtree: true })
  return () => observer.disconnect()
}
