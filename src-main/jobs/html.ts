/** Markup in which every value is text, unless it is markup made here too. */
const ESCAPED = /[&<>"']/g

export class Html {
  constructor(readonly markup: string) {}
}

type Part = Html | string | number | false | undefined | readonly Part[]

function markupOf(part: Part): string {
  if (part instanceof Html) return part.markup
  if (part === false || part === undefined) return ''
  if (typeof part === 'object') return part.map(markupOf).join('')
  return String(part).replace(ESCAPED, (character) => `&#${character.charCodeAt(0)};`)
}

export function markup(strings: TemplateStringsArray, ...parts: Part[]): Html {
  return new Html(String.raw({ raw: strings }, ...parts.map(markupOf)))
}
