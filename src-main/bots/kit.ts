/** A game's starters and types, put together with the parts that all games share. */
import type { BotKit } from '@core/contract/bot-protocol'
import type { Engine } from '@core/contract/engine'
import turn from '@core/contract/turn.d.ts?raw'
import frame from './frame.py?raw'

const FILES = import.meta.glob<string>('../core/games/**/protocol/{types.d.ts,starter.js,starter.py}', {
  query: '?raw',
  import: 'default',
  eager: true,
})

/** A starter gives each function's types in a comment, as `@param {Type} name`. TypeScript has them in place. */
function typed(starter: string): string {
  const own = /import\('\.\/parlour'\)\./g
  const names = new Set([...starter.matchAll(/import\('\.\/parlour'\)\.(\w+)/g)].map(([, name]) => name))
  const code = starter.replace(
    / *\/\*\* (@param .*) \*\/\n(.*?\()(.*?)(?=\) [{=])/g,
    (_, comment: string, start: string, parameters: string) => {
      const types = [...comment.replace(own, '').matchAll(/\{(.*?)\}/g)].map(([, type]) => type)
      const each = parameters.match(/\{.*?\}|\w+/g) ?? []
      return `${start}${each.map((parameter, at) => `${parameter}: ${types[at]}`).join(', ')}`
    },
  )
  return `import type { ${[...names].sort().join(', ')} } from './parlour'\n\n${code}`
}

export function wholeKit({ game: { id, variantOf } }: Engine): BotKit {
  const folder = variantOf ? `${variantOf}/${id.replace(`${variantOf}-`, '')}` : id
  const text = (name: string): string => FILES[`../core/games/${folder}/protocol/${name}`]
  return {
    types: `export type Turn = TurnOf<View, Move, GameEvent, Options>\n\n${text('types.d.ts')}\n${turn}`,
    starters: {
      js: text('starter.js'),
      ts: typed(text('starter.js')),
      python: frame.replace('GAME', id).replace('# choose\n', () => text('starter.py')),
    },
  }
}
