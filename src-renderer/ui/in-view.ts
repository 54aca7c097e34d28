/** An attachment for what a player must not miss, in a panel or a zoomed window that scrolls. */
export function bringIntoView(element: Element): void {
  element.scrollIntoView({ block: 'nearest' })
}
