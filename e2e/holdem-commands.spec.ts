import { sum } from '@core/contract/arithmetic'
import { expect, test } from './support/app'
import { run } from './support/cli'
import { hosting } from './support/host-command'
import { SocketGuest } from './support/socket-guest'

const json = (parlour, line: string) => JSON.parse(run(parlour, [...line.split(' '), '--json']).stdout)

test('equity counts boards, and rank takes seven cards', ({ parlour }) => {
  expect(json(parlour, 'equity AhKh QsQd')).toMatchObject({
    boards: 1_712_304,
    hands: [{ cards: 'AhKh', win: 787_966, tie: 6732 }, { cards: 'QsQd' }],
  })
  expect(run(parlour, ['equity', 'AhKh', 'QsQd', '--board', '2c 7d Ah']).stderr).toContain(
    'Ah is there twice',
  )
  expect(run(parlour, ['rank'], 'Ah Kh 2h 7h Jh Js Jc\n').stdout).toBe('FLUSH\n')
})

test('a simulation’s log replays to its result, and can be reviewed', { tag: '@soak' }, ({ parlour }) => {
  const { players } = json(
    parlour,
    'simulate holdem --players steady,novice --games 6 --set hands=3 --seed 1 --log hands.phhs',
  )
  const { games, matches } = json(parlour, 'replay hands.phhs')
  const names = [...parlour.read('hands.phhs').matchAll(/^players = (.*)/gm)].map(([, list]) =>
    JSON.parse(list),
  )
  const won = matches.map(({ stacks }, at) => stacks[names[at].indexOf('steady')] - 1000)
  expect(games).toBe(18)
  expect(sum(won) / games).toBeCloseTo(players[0].net.mean)
  expect(json(parlour, 'review hands.phhs --player novice').matches).toHaveLength(18)

  const bad = parlour.write('bad.phhs', parlour.read('hands.phhs').replace(/"p2 (f|cc|cbr \d+)"/, '"p1 f"'))
  expect(run(parlour, ['replay', bad])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('Hand 1: action 3'),
  })
})

test('a latecomer sits down at a cash game that the command hosts', { tag: '@soak' }, async ({ parlour }) => {
  await hosting(
    parlour,
    ['holdem', '--players', 'guest,guest', '--set', 'mode=cash', '--json'],
    async (line) => {
      const { url } = JSON.parse(line)
      const guests = [await SocketGuest.sit(url, 'North'), await SocketGuest.sit(url, 'South')]
      for (const guest of guests) await guest.until(() => guest.frame)
      const late = await SocketGuest.sit(url, 'East')
      const mover = guests.find(({ frame }) => frame.can.move)
      const { key, moveNumber } = mover.frame
      await mover.ask('seat:move', { key, moveNumber, move: { kind: 'fold' } })
      await expect.poll(() => late.frame?.view.players[late.frame.seat]?.chips).toBe(1000)
    },
  )
})
