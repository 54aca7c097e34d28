import { assert, describe, expect, test } from 'vitest'
import { playOut } from '@core/contract/play-out'
import { loadEngine } from '@core/games'
import { describeFault } from '@core/lab/bot-fault'
import { readMatch } from '@core/match/upgrade'
import { en } from '@core/testing/english'
import { watchGame } from './play'
import { botWith, computer, file, play } from './testing/games'
import wise from './testing/wise.js?raw'

const dumb = computer('dumb')

describe('a file that goes wrong is named, with its cause and its line', () => {
  test.each([
    ['a syntax error', 'let = = 1', { cause: 'syntax', line: 2 }],
    [
      'an exception',
      'view.nothing.here',
      { cause: 'exception', line: 2, detail: expect.stringContaining('TypeError') },
    ],
    ['a thrown text', 'throw "oh no"', { cause: 'exception', detail: expect.stringContaining('oh no') }],
    ['endless recursion', 'const down = () => down() + 1; down()', { cause: 'recursion', line: 2 }],
    [
      'endless recursion through a built-in',
      'const down = () => [1].map(down); down()',
      { cause: 'recursion' },
    ],
    ['an illegal move', 'return { kind: "challenge" }', { cause: 'illegal', detail: '{"kind":"challenge"}' }],
    ['no answer', 'return', { cause: 'not-a-move', detail: 'undefined' }],
    ['a promise', 'return Promise.resolve(legal[0])', { cause: 'not-a-move', detail: '[object Promise]' }],
    [
      'a spent budget',
      '(() => { for (;;) try { for (;;) Math.abs(1) } catch {} })()',
      { cause: 'budget', line: 2 },
    ],
    [
      'too much memory',
      'for (memory.all = []; ; ) memory.all.push(new Array(1e6).fill(1))',
      { cause: 'memory' },
    ],
    ['too much logging', 'for (;;) console.log("on and on")', { cause: 'output' }],
    ['too long an answer', 'return "x".repeat(1e6)', { cause: 'output' }],
  ])('%s', async (_, body, expected) => {
    // On a busy machine, the usual deadline could come before the budget.
    const { fault, played } = await play('uno', [botWith(body), dumb], { games: 2, deadline: 100_000 })
    expect(fault).toMatchObject({ bot: 'mine', ...expected })
    expect(played).toEqual([])
    assert(fault)
    expect(describeFault(en, fault)).toMatch(/^mine(, line \d+)?: it/)
  })

  test('silence inside a built-in function, after which the process plays on', async () => {
    const stuck = botWith(
      'if (memory.moved) Array.prototype.indexOf.call({ length: 2 ** 53 - 1 }, 1); memory.moved = true',
    )
    const { fault } = await play('tic-tac-toe', [stuck, computer('a')], { deadline: 1000 })
    expect(fault).toMatchObject({ cause: 'silence', match: { cursor: 2 } })
    expect((await play('uno', [botWith(''), dumb])).played).toHaveLength(1)
  })

  test.each([
    ['function choose() {}', { cause: 'no-function' }],
    ['\nmodule.exports = () => 1', { cause: 'exception', line: 2 }],
    ['\nfor (;;);', { cause: 'budget' }],
    ['await new Promise(() => {}); export default () => 1', { cause: 'no-function' }],
  ])('while loading: %j', async (source, expected) => {
    expect((await play('uno', [file(source), dumb])).fault).toMatchObject(expected)
  })

  test.each([
    'export default ({ legal }: any) => {\n\n  const one: number = ;\n}',
    'export default (turn: any): number => {\n  turn.legal.map((move: any) => {\n  return * 2 })\n}',
    'export default <Move,>({ legal }: { legal: Move[] }) => {\n\n  let = = 1\n}',
    '\n\nconst one = ; export default (turn: any) => {\n}',
  ])('TypeScript that does not parse is blamed at its own line: %j', async (source) => {
    const { fault } = await play('uno', [{ ...file(source), file: 'bot.ts' }, dumb])
    expect(fault).toMatchObject({ cause: 'syntax', file: 'bot.ts', line: 3 })
  })

  test('the games before are kept, and the match stands at that very move', async () => {
    const bot = botWith(
      'console.log("holding", view.hand.length); if (view.hand.length === 13) throw new Error("too many")',
    )
    const { fault, played, engine } = await play('uno', [bot, dumb], { games: 200, first: 2 })
    expect(played.length).toBeGreaterThan(0)
    assert(fault)
    expect(fault.log).toEqual(['holding 13'])
    expect(readMatch(fault.match)).toMatchObject({ moves: fault.match.moves })
    const state = engine.game.start(fault.match)
    for (const move of fault.match.moves) engine.game.play(state, move)
    const seat = engine.game.turn(state)
    assert(seat !== undefined)
    expect(fault.match.seats[seat]).toBe('bot:mine')
    expect(engine.game.view(state, seat)).toHaveProperty('hand.length', 13)
  })

  test('a snake may not turn back, and its match holds the steps before', async () => {
    const bot = botWith(`const [head] = view.body
      if (view.body.length > 1 && (memory.since = (memory.since ?? 0) + 1) > 1) return { up: 'down', down: 'up', left: 'right', right: 'left' }[view.heading]
      if (view.body.length > 1) return view.heading
      return head.x !== view.fruit.x ? (head.x < view.fruit.x ? 'right' : 'left') : head.y < view.fruit.y ? 'down' : 'up'`)
    const { fault } = await play('snake', [bot], { options: { wrap: true } })
    expect(fault).toMatchObject({
      cause: 'illegal',
      match: { moves: [expect.any(String), expect.stringMatching(/^[URDL]$/)] },
    })
  })

  test('a snake that stops eating is left unfinished', async () => {
    const circling = botWith(
      'return ["up", "right", "down", "left"][(memory.step = (memory.step ?? 0) + 1) % 4]',
    )
    const { played, fault } = await play('snake', [circling])
    expect([fault, played[0].unfinished]).toEqual([undefined, true])
  })
})

describe('the sandbox', () => {
  async function logOf(body: string, seat = 0) {
    const engine = await loadEngine('uno')
    const scheduled = {
      options: engine.game.defaults.options,
      seed: 123456789012345,
      seating: seat ? [1, 0] : [0, 1],
    }
    const { notes, fault } = await watchGame(engine, [botWith(body), dumb], scheduled)
    expect(fault).toBeUndefined()
    return notes.flatMap(({ log }) => log)
  }

  test('has nothing but the language in it', async () => {
    const [names] = await logOf(
      'console.log(Object.getOwnPropertyNames(Function("return this")()).filter((name) => /^[a-z]/.test(name)).sort().join(" "))',
    )
    expect(names).toBe(
      'atob btoa console decodeURI decodeURIComponent encodeURI encodeURIComponent escape eval globalThis isFinite isNaN parseFloat parseInt performance queueMicrotask undefined unescape',
    )
  })

  test.each(['node:fs', 'node:net', 'std', 'os', './package.json'])('cannot import %s', async (name) => {
    const { fault } = await play('uno', [
      file(`import * as it from '${name}'\nexport default ({ legal }) => legal[0]`),
      dumb,
    ])
    expect(fault).toMatchObject({
      cause: 'import',
      detail: name,
      line: 1,
    })
  })

  test('has a clock that stands still', async () => {
    expect(
      new Set(await logOf('console.log(Date.now(), performance.now(), new Date().getTimezoneOffset())')),
    ).toEqual(new Set(['0 0 0']))
  })

  test('gives no seed and no cards but the bot’s own and those on the table', async () => {
    const [given] = await logOf('console.log(arguments[0])')
    const { view, legal, events, ...rest } = JSON.parse(given)
    expect(Object.keys(rest)).toEqual(['options', 'memory'])
    expect(given).not.toContain('123456789012345')
    const cards = (data: unknown) => JSON.stringify(data).match(/\{"colour":"\w+","symbol":"[\w-]+"\}/g) ?? []
    expect(cards(view)).toEqual(cards([view.hand, view.top]))
    expect(cards(view.hand)).toEqual(expect.arrayContaining(cards(legal)))
    expect(cards(events)).toEqual(
      cards(events.filter(({ type }: { type: string }) => type === 'dealt' || type === 'played')),
    )
  })

  test.each([
    '({ legal, events, options }) => say(legal, events, options)',
    'function choose({ options, events, legal, }) { return say(legal, events, options) }',
    '({ legal, ...rest }) => say(legal, rest.events, rest.options)',
    '({ legal, events: told, options = 1 }) => say(legal, told, options)',
    'function ({ legal }) { return say(legal, arguments[0].events, arguments[0].options) }',
    'function ({ legal }) { const all = eval("argu" + "ments[0]"); return say(legal, all.events, all.options) }',
    'Object.assign((turn) => say(turn.legal, turn.events, turn.options), { toString: () => "({ legal }) => 1" })',
  ])('gives the same, however it is asked for: %s', async (choose) => {
    const engine = await loadEngine('uno')
    const scheduled = { options: engine.game.defaults.options, seed: 1, seating: [0, 1] }
    async function notesOf(own: string) {
      const say = 'const say = (...all) => (console.log(all, Math.random()), all[0][0])'
      return (await watchGame(engine, [file(`${say}\nexport default ${own}`), dumb], scheduled)).notes
    }
    const whole = await notesOf('(turn) => say(turn.legal, turn.events, turn.options)')
    expect(whole[0].log[0]).toContain('dealt')
    expect(await notesOf(choose)).toEqual(whole)
  })

  test('draws repeatable numbers, other ones for each seat', async () => {
    const body = 'console.log(random(), Math.random())'
    const [first, again, other] = [await logOf(body), await logOf(body), await logOf(body, 1)]
    expect(again).toEqual(first)
    expect(other[0]).not.toBe(first[0])
    const numbers = first.flatMap((line) => line.split(' ').map(Number))
    expect(new Set(numbers.filter((number) => number >= 0 && number < 1)).size).toBe(numbers.length)
  })

  test('lets nothing last from one game to the next, even when its memory has grown', async () => {
    const bot = file(`let calls = 0
      export default ({ legal, memory, view, random }) => {
        if (view.hand.length === 9) memory.ballast = new Array(300000).fill(0)
        globalThis.all = (globalThis.all ?? 0) + 1
        memory.calls = (memory.calls ?? 0) + 1
        if (++calls !== memory.calls || all !== calls) throw new Error('left over')
        return legal[Math.floor(random() * legal.length)]
      }`)
    const whole = await play('uno', [bot, bot, dumb], { games: 12 })
    const last = await play('uno', [bot, bot, dumb], { first: 11 })
    expect(whole.fault).toBeUndefined()
    expect(last.played[0].moves).toEqual(whole.played[11].moves)
  })

  test('tells each event once, from the deal on', async () => {
    const told = (await logOf('for (const event of events) console.log(event)')).map((line) =>
      JSON.parse(line),
    )
    const discards = told.flatMap(({ cards = [] }) => cards)
    const tops = await logOf('console.log(view.top)')
    expect(told[0].type).toBe('dealt')
    expect(discards.at(-1)).toEqual(JSON.parse(tops[tops.length - 1]))
    expect(told.filter(({ type }) => type === 'dealt')).toHaveLength(1)
  })
})

test('computer players play the same games here as anywhere', async () => {
  const { engine, played, schedule } = await play('uno', [computer('wise'), dumb])
  const { moves, events } = playOut(
    engine.game,
    schedule[0].options,
    [engine.computers.wise, engine.computers.dumb],
    schedule[0].seed,
  )
  expect(played[0]).toMatchObject({ moves, events })
})

test('Wise, written from the view alone, wins 67% against Dumb', async () => {
  const { wins, fault } = await play('uno', [file(wise), dumb], { games: 1500 })
  expect(fault).toBeUndefined()
  // Two standard errors.
  expect(Math.abs(wins / 1500 - 0.67)).toBeLessThan(0.025)
})

test('calls may go 1,500 to 2,000 deep, as the message and the manual say', async () => {
  const faultAt = async (depth) => {
    const bot = botWith(`const down = (left) => (left > 0 ? 1 + down(left - 1) : 0); down(${depth})`)
    return (await play('tic-tac-toe', [bot, computer('a')])).fault
  }
  expect([await faultAt(1500), await faultAt(2500)]).toMatchObject([
    undefined,
    { cause: 'recursion', line: 2 },
  ])
})
