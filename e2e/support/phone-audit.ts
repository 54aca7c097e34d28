/** What is too small, cut off or covered on a phone's screen. */

export interface Audit {
  faults: string[]
  /** In pixels, as drawn. */
  smallestText: number
  smallestButton: number
  /** The part that shows of a card in a hand of Uno, and a cell of Ultimate: geometry may keep these under 44. */
  smallestCard: number
  smallestCell: number
}

/** Runs in the page. What can be scrolled to is looked at there. */
export function audit(): Audit {
  const found = {
    faults: [] as string[],
    smallestText: 99,
    smallestButton: 99,
    smallestCard: 99,
    smallestCell: 99,
  }
  const root = document.querySelector('dialog[open]') ?? document.body
  const isShown = (element: Element) =>
    element.checkVisibility({ opacityProperty: true, visibilityProperty: true }) &&
    !element.closest('.spoken')
  const ancestors = (element: Element | null): Element[] =>
    !element ? [] : element === root ? [root] : [element, ...ancestors(element.parentElement)]
  const scrollers = [...root.querySelectorAll('*')]
    .filter(
      (each) => /auto/.test(getComputedStyle(each).overflowY) && each.scrollHeight > each.clientHeight + 1,
    )
    .map((each) => [each, each.scrollTop] as const)

  // What takes no taps can still cover.
  const sheet = new CSSStyleSheet()
  sheet.replaceSync(
    'html body * { pointer-events: auto !important } html body [data-settling] *, html body [data-settling] { pointer-events: auto !important }',
  )
  document.adoptedStyleSheets = [sheet]
  const isOpaque = (element: Element) => {
    if (element instanceof SVGElement) return element.matches('rect')
    return /^rgb\(/.test(getComputedStyle(element).backgroundColor) && isShown(element)
  }

  function look(element: Element, name: string, measure: () => DOMRect, mayOverlap: boolean) {
    const scroller = scrollers.findLast(([each]) => each.contains(element))?.[0]
    if (scroller) {
      const [inner, outer] = [measure(), scroller.getBoundingClientRect()]
      scroller.scrollTop += inner.top + inner.height / 2 - outer.top - outer.height / 2
    }
    const { left, right, top, bottom, width, height } = measure()
    const clips = ancestors(element)
      .filter((each) => each instanceof HTMLElement && getComputedStyle(each).overflow !== 'visible')
      .map((each) => each.getBoundingClientRect())
    // A line's box is taller than its letters.
    const slack = Math.min(4, height / 5)
    const isWithin = (clip: DOMRect) =>
      left >= clip.left - 1 &&
      right <= clip.right + 1 &&
      top >= clip.top - slack &&
      bottom <= clip.bottom + slack
    if (![new DOMRect(0, 0, innerWidth, innerHeight), ...clips].every(isWithin))
      return found.faults.push(`${name} is cut off`)
    for (const across of mayOverlap ? [] : [0.1, 0.5, 0.9]) {
      const stack = document.elementsFromPoint(left + across * width, top + height / 2)
      const above = stack.slice(
        0,
        Math.max(
          0,
          stack.findIndex((each) => each.contains(element)),
        ),
      )
      const cover = above.find((each) => !element.contains(each) && isOpaque(each))
      if (cover) return found.faults.push(`${name} is covered by ${cover.outerHTML.slice(0, 60)}`)
    }
  }

  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT)
  while (walker.nextNode()) {
    const [node, element] = [walker.currentNode, walker.currentNode.parentElement]
    const name = `“${node.textContent.trim()}”`
    if (name.length === 2 || !isShown(element)) continue
    let size = parseFloat(getComputedStyle(element).fontSize)
    if (element instanceof SVGGraphicsElement)
      size *= Math.hypot(element.getScreenCTM().c, element.getScreenCTM().d)
    else
      for (const each of ancestors(element))
        size *= Number(getComputedStyle(each).zoom) * (parseFloat(getComputedStyle(each).scale) || 1)
    found.smallestText = Math.min(found.smallestText, size)
    if (size < 13.95) found.faults.push(`${name} is ${size.toFixed(1)} px`)
    const range = new Range()
    range.selectNode(node)
    // Cards lie on each other.
    for (let line = 0; line < range.getClientRects().length; line++)
      look(element, name, () => range.getClientRects()[line], element instanceof SVGElement)
  }

  const hand = [...root.querySelectorAll('.hand[data-spot] > button')]
  for (const control of root.querySelectorAll('button, input, summary')) {
    if (!isShown(control)) continue
    const button = (control.matches('[role=switch]') && (control as HTMLInputElement).labels[0]) || control
    const name = `[${button.ariaLabel ?? button.textContent.trim()}]`
    const box = button.getBoundingClientRect()
    let side = Math.min(box.width, box.height)
    for (const later of hand.includes(button) ? hand.slice(hand.indexOf(button) + 1) : []) {
      const { x, y } = later.getBoundingClientRect()
      side = Math.min(side, Math.max(Math.abs(x - box.x), Math.abs(y - box.y)))
    }
    const kind = hand.includes(button)
      ? 'smallestCard'
      : button.matches('.small > *')
        ? 'smallestCell'
        : 'smallestButton'
    found[kind] = Math.min(found[kind], side)
    if (kind === 'smallestButton' && side < 43.95) found.faults.push(`${name} is ${side.toFixed(1)} px`)
    look(button, name, () => button.getBoundingClientRect(), kind === 'smallestCard')
  }

  for (const [each, top] of scrollers) each.scrollTop = top
  const [row, rows] = [root.querySelector('li.open'), root.querySelector('.phone .room')]
  if (
    row &&
    !root.querySelector('li.cited') &&
    row.getBoundingClientRect().bottom > rows.getBoundingClientRect().bottom + 1
  )
    found.faults.push('the row in play is out of sight')
  if ([...root.querySelectorAll('kbd')].some(isShown)) found.faults.push('a key cap shows')
  const table = root.querySelector('[data-felt]:not(:has(.sheet))')
  if (table && table.scrollHeight > table.clientHeight + 1)
    found.faults.push(`the table scrolls by ${table.scrollHeight - table.clientHeight} px`)
  document.adoptedStyleSheets = []
  return found
}
