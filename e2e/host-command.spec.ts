import { expect } from './support/app'
import { run } from './support/cli'
import { test } from './support/guests'
import { hosting } from './support/host-command'
import { SocketGuest } from './support/socket-guest'
import { tapToTheEnd } from './support/tapping'

test(
  'host starts once its guests have sat down, and runs until it is interrupted',
  { tag: ['@soak', '@linux'] },
  async ({ parlour, phones }) => {
    const args = ['tic-tac-toe', '--players', 'guest,guest', '--json']
    const guests = []
    const status = await hosting(parlour, args, async (line) => {
      const { url } = JSON.parse(line)
      expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/\w{8}$/)
      guests.push(...(await phones.seat(url, ['Anna', 'Ben'])))
      for (const guest of guests) await expect(guest.board).toBeVisible()
      await tapToTheEnd(guests)
      for (const { page } of guests) await page.getByRole('button', { name: 'Play again' }).tap()
      await expect(guests[0].bar).toHaveText('Ben is playing')
    })
    await expect(guests[0].page.getByRole('alert')).toContainText('The table is closed')
    expect(status).toBe(130)
  },
)

test(
  'host seats computers, bot files and programs, under the options given',
  { tag: ['@soak', '@linux'] },
  async ({ parlour }) => {
    parlour.write('mine.js', run(parlour, ['bot', 'new', 'uno']).stdout)
    parlour.write('mine.py', run(parlour, ['bot', 'new', 'uno', '--language', 'python']).stdout)
    const args = [
      'uno',
      '--players',
      'wise,./mine.js,py,guest',
      '--bot',
      'py=tee asked.jsonl | python3 mine.py',
      '--set',
      'stacking=true',
    ]
    await hosting(parlour, args, async (url) => {
      const guest = await SocketGuest.sit(url, 'Anna')
      expect(guest.frame).toMatchObject({
        seats: ['wise', 'bot:mine', 'bot:py', 'person'],
        options: { stacking: true },
      })
      const haveMoved = () => [0, 1, 2].every((seat) => guest.frame.steps.some((step) => step.seat === seat))
      while (!haveMoved()) {
        await guest.until(() => haveMoved() || guest.frame.turn === 3)
        for (const move of [{ kind: 'draw' }, { kind: 'keep' }, { kind: 'name', colour: 0 }])
          await guest.move(move)
      }
      expect(JSON.parse(parlour.read('asked.jsonl').split('\n')[0])).toMatchObject({
        game: 'uno',
        first: true,
      })
    })
  },
)

test('host names what is wrong with its arguments', { tag: '@soak' }, ({ parlour }) => {
  const cases = [
    [['snake'], '“snake” runs in real time'],
    [['uno', '--players', 'wise,dumb'], 'At least one of --players must be guest.'],
    [['uno', '--players', 'guest'], 'uno takes 2 to 10 --players.'],
    [['uno', '--players', 'guest,gest'], 'Unknown player “gest”: use guest, dumb'],
    [['uno', '--set', 'partners=true'], 'four'],
    [['uno', '--port', '70000'], '--port must be a whole number from 1 to 65535'],
    [['uno', '--port', '6000'], 'Browsers refuse to open port 6000.'],
    [['uno', '--address', 'kitchen'], '“kitchen” is not an IPv4 address of this machine'],
  ] as const
  for (const [[game, ...args], message] of cases)
    expect(run(parlour, ['host', game, '--address', '127.0.0.1', ...args])).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining(message),
    })
})
