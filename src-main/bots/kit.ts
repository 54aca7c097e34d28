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

export function wholeKit({ game: { id, variantOf } }: Engine): BotKit {
  const folder = variantOf ? `${variantOf}/${id.replace(`${variantOf}-`, '')}` : id
  const text = (name: string): string => FILES[`../core/games/${folder}/protocol/${name}`]
  return {
    types: `export type Turn = TurnOf<View, Move, GameEvent, Options>\n\n${text('types.d.ts')}\n${turn}`,
    starters: {
      js: text('starter.js'),
      python: frame.replace('GAME', id).replace('# choose\n', () => text('starter.py')),
    },
  }
}
