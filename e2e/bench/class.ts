/** A class's tournament as a whole command: what broken entries cost it, and how it grows with the class. */
import { Parlour } from '../support/app'
import { type Cost, costOf, ratio } from './command-cost'
import type { Figure } from './figure'

const SOUND = 20
/** For each pair, as in the manual. */
const GAMES = 200
const BROKEN_SHARE = 0.2
/** Each size plays as many a pair, so the largest plays 110 times the games of the smallest. */
const GROWTH = { sizes: [10, 30, 100], games: 20 }

const bot = (body: string): string =>
  `export default ({ view, legal, random }) => {\n${body}\nreturn legal[Math.floor(random() * legal.length)]\n}`

/** The starter's idea, which each pupil follows more or less often. */
const pupil = (care: number): string =>
  bot(`const held = ({ colour }) => view.hand.filter((card) => card.colour === colour).length
if (random() < ${care}) return legal.reduce((best, move) => (held(move) > held(best) ? move : best))`)

const BROKEN = {
  unparsed: bot('let = = 1'),
  thrower: bot('throw new Error("no")'),
  endless: bot('for (;;);'),
  hog: bot('for (const all = []; ; ) all.push(new Array(1e6).fill(1))'),
  illegal: bot('return { kind: "challenge" }'),
  flaky: bot('if (random() < 0.001) null.x'),
  outside: `import '../secret.js'\n${bot('')}`,
  deep: bot('const down = () => down() + 1; down()'),
  empty: '',
  promise: bot('return Promise.resolve(legal[0])'),
}

export async function measure(): Promise<Figure[]> {
  const parlour = new Parlour()
  function play(pupils: number, games: number, broken: Record<string, string> = {}): Promise<Cost> {
    const folder = `class-${pupils}-${Object.keys(broken).length}`
    for (let at = 0; at < pupils; at++) parlour.write(`${folder}/pupil-${at}.js`, pupil(at / pupils))
    for (const [name, source] of Object.entries(broken)) parlour.write(`${folder}/${name}.js`, source)
    const command = `tournament uno --players ${folder} --games ${games} --seed 1 --workers 2 --report report.html`
    return costOf(parlour, command.split(' '), Object.keys(broken).length > 0 ? 1 : 0)
  }

  const [sound, mixed] = [await play(SOUND, GAMES), await play(SOUND, GAMES, BROKEN)]
  const runs: (Cost & { size: number; games: number })[] = []
  for (const size of GROWTH.sizes)
    runs.push({ ...(await play(size, GROWTH.games)), size, games: (GROWTH.games * size * (size - 1)) / 2 })
  await parlour.dispose()

  return [
    {
      name: `A class of ${SOUND} at Uno, ${GAMES} games a pair, with ten broken entries against without`,
      measured: `${ratio(mixed.seconds, sound.seconds, 's')}; processor time ${ratio(mixed.busy, sound.busy, 's')}`,
      target: `≤ ${1 + BROKEN_SHARE} ×`,
      met: mixed.seconds <= (1 + BROKEN_SHARE) * sound.seconds,
    },
    ...runs.slice(1).map((more, at) => {
      const fewer = runs[at]
      const games = more.games / fewer.games
      return {
        name: `${more.size} entrants against ${fewer.size}, ${GROWTH.games} games a pair`,
        measured: `Time ${ratio(more.seconds, fewer.seconds, 's')}; processor time ${ratio(more.busy, fewer.busy, 's')}; peak memory ${ratio(more.peak, fewer.peak, 'MB')}`,
        target: `≤ ${games.toFixed(1)} ×, as the games`,
        met: more.seconds <= games * fewer.seconds && more.peak <= games * fewer.peak,
      }
    }),
  ]
}
