import { PERSON } from '@core/contract/seats'
import { playedMatch } from '@core/testing/careless'
import { everydayOr, testClaims } from '@core/testing/claims'
import { en } from '@core/testing/english'
import { snakeWords } from '../messages'
import { DIRECTIONS, distancesFrom, neighbour } from '../rules/grid'
import { isLost, isWon, prospectsOf, roomAfter } from './bots/search'
import { territoryOf } from './bots/territory'
import { engine } from './engine'
import { duelWords } from './messages'
import { isBlocked, roundAfterOwn, waysOf } from './round'

const { game, computers } = engine
const wayNamed = (name) => DIRECTIONS.find((way) => snakeWords(en).ways[way] === name)
const valueOf = ({ round, seat }, way) => prospectsOf(round, seat).find((each) => each.way === way).value
const leadOf = ({ round: { bodies }, seat }) => bodies[seat].length - bodies[1 - seat].length
const safeWays = (view) => game.legal(view).filter((way) => !isLost(valueOf(view, way)))
const bestWins = ({ view, best }) => isWon(valueOf(view, best))
const slipping = (view, random) =>
  random.below(8) === 0 ? random.pick(game.legal(view)) : computers.greedy(view, random)

testClaims({
  engine,
  words: duelWords(en).coach,
  matches: Array.from({ length: everydayOr(2, 40) }, (_, seed) => {
    // Heads that start on cells of unlike colour, as at 9 × 8, can never meet in one.
    const setup = {
      options: { ...game.defaults.options, width: 9, height: 8 + (seed % 2), rounds: 2 },
      seats: [PERSON, 'greedy'],
    }
    return playedMatch('snake-duel', setup, [slipping, computers.greedy], seed, 200)
  }),
  share: everydayOr(0.5, 1),
  claims: {
    longer: ({ view }) => leadOf(view) > 0,
    shorter: ({ view }) => leadOf(view) < 0,
    level: ({ view }) => leadOf(view) === 0,
    nudgeWin: bestWins,
    won: bestWins,
    wins: ({ view }, name) => isWon(valueOf(view, wayNamed(name))),
    lost: ({ view }) => safeWays(view).length === 0,
    nudgeOnlyWay: ({ view, best }) => safeWays(view).join() === best,
    fruit({ view: { round, seat }, best }) {
      const [distances, [head]] = [distancesFrom(round, round.fruit), round.bodies[seat]]
      return (
        territoryOf(round).fruit.seat === seat && distances[neighbour(round, head, best)] < distances[head]
      )
    },
    room: ({ view: { round, seat }, best }, name) =>
      roomAfter(round, seat, best) > roomAfter(round, seat, wayNamed(name)),
    holdsUp: ({ view, best }, name) =>
      safeWays(view).includes(wayNamed(name)) && valueOf(view, best) > valueOf(view, wayNamed(name)),
    safe: ({ view, played }) => safeWays(view).includes(played),
    instead: ({ view, played }, name) =>
      safeWays(view).includes(wayNamed(name)) && !safeWays(view).includes(played),
    'dangers.crash': ({ view: { round, seat } }, name) => isBlocked(round, seat, wayNamed(name)),
    'dangers.meeting': ({ view: { round, seat } }, name) =>
      waysOf(round, 1 - seat).some(
        (answer) => roundAfterOwn(round, seat, wayNamed(name), answer).ending?.crashes[seat] === 'head',
      ),
    'dangers.trap': ({ view }, name) =>
      !safeWays(view).includes(wayNamed(name)) && !isBlocked(view.round, view.seat, wayNamed(name)),
  },
})
