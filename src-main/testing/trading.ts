/** Histories move between profiles in any order, and every game stays with the person who played it, once. */
import fc from 'fast-check'
import { readFileSync } from 'node:fs'
import { expect } from 'vitest'
import { presentPlayers } from '@core/profile/players'
import { NEW_PLAYER } from '@core/profile/who-is-who'
import { SEEDED } from '@core/testing/arbitraries'
import { linesOf, RELEASE_2 } from '../../e2e/support/releases'
import { openHousehold, OTHER_EXPORT } from './households'
import { scratchFile } from './scratch'

/** A person goes by any name that begins with theirs, or by none. */
const PERSONS = ['North', 'South', 'Host', 'Visitor', 'East']
const personNamed = (name?: string) => PERSONS.find((person) => name?.startsWith(person))
const short = (lines: string[]) => lines.filter((line) => line.length < 900)

/** With who the first player was. */
const OLD_EXPORTS = [
  { first: 'East', lines: short(linesOf('export.jsonl').slice(1)).slice(0, 4) },
  { first: 'Host', lines: short(linesOf('export.jsonl', RELEASE_2).slice(1)) },
  { first: 'North', lines: readFileSync(OTHER_EXPORT, 'utf8').trim().split('\n').slice(1) },
]

const ACTIONS = 'add add rename remove play play play export export import import import merge merge restart'
const steps = fc.array(fc.tuple(fc.constantFrom(...ACTIONS.split(' ')), fc.nat(2), fc.nat(59), fc.nat(59)), {
  minLength: 15,
  maxLength: 40,
})

const at = <Item>(items: Item[], index: number): Item => items[index % items.length]

async function trade(plan: [string, number, number, number][], counts: Record<string, number>) {
  const homes = [0, 1, 2].map(() => openHousehold())
  const held = homes.map(() => new Set<string>())
  /** By match, the person in each seat; at -1, an owner who only watched. */
  const truth = new Map<string, Map<number, string>>()
  const personOf = new Map([
    ['second', 'Visitor'],
    ['d8bc43f0-10fa-4ab7-813b-39da9cb7135d', 'South'],
  ])
  const files = OLD_EXPORTS.map(({ first, lines }) => {
    const matches = lines.map((line) => JSON.parse(line).match)
    for (const { id, seats, people } of matches) {
      const seated = people?.flatMap((person, seat) => (person?.id ? [[seat, person.name]] : []))
      const alone = [[people ? -1 : seats.indexOf('person'), first]]
      truth.set(id, new Map(seated?.length ? seated : alone))
    }
    return { first, path: scratchFile(lines.join('\n')), ids: matches.map(({ id }) => id) }
  })

  async function check(index: number) {
    const home = homes[index]
    const sides: string[] = []
    for (const player of home.list()) {
      for (const { id, seat } of await home.gamesOf(player.id)) {
        const person = truth.get(id).get(seat)
        if (!personOf.has(player.id)) personOf.set(player.id, person)
        expect([personOf.get(player.id), personNamed(player.name) ?? person]).toEqual([person, person])
        sides.push(`${id} ${seat}`)
      }
    }
    const played = [...held[index]].flatMap((id) => [...truth.get(id).keys()].map((seat) => `${id} ${seat}`))
    expect(sides.sort()).toEqual(played.sort())
    const names = presentPlayers(home.memory.current).flatMap(({ name }) => name ?? [])
    expect(new Set(names).size).toBe(names.length)
  }

  for (const [action, index, one, other] of plan) {
    const home = homes[index]
    const present = presentPlayers(home.memory.current)
    const player = at(present, one)
    const person = personOf.get(player.id) ?? at(PERSONS, other)
    const nameFor = (person: string) => person + at(['', '', ' Jr', 'ie'], one + other)
    if (action === 'add' && !home.named(nameFor(at(PERSONS, one)))) {
      personOf.set(home.add(nameFor(at(PERSONS, one))), at(PERSONS, one))
    } else if (action === 'rename' && !home.named(nameFor(person))) {
      personOf.set(player.id, person)
      home.edit({ ...player, name: nameFor(person) })
    } else if (action === 'remove') {
      home.edit({ ...player, removed: true })
    } else if (action === 'play') {
      personOf.set(player.id, person)
      const rival = at(
        [undefined, ...present.filter(({ id }) => (personOf.get(id) ?? person) !== person)],
        other,
      )
      const { id } = home.play(player.id, rival?.id)
      truth.set(id, new Map([person, ...(rival ? [personOf.get(rival.id)] : [])].entries()))
      held[index].add(id)
    } else if (action === 'export') {
      files.push({ first: undefined, path: await home.exportFile(), ids: [...held[index]] })
    } else if (action === 'import') {
      const file = at(files.toReversed(), one % 2 ? other : 0)
      const { rows, answer } = await home.players.prepareImport(file.path)
      // Whoever answers knows who is who, but sometimes overlooks a player who is here already.
      const answers = rows.map(({ key, name }) => {
        const who = personOf.get(key) ?? personNamed(name) ?? file.first
        return (other % 3 && present.find(({ id }) => personOf.get(id) === who)?.id) || NEW_PLAYER
      })
      await answer(answers)
      counts[rows.length > 0 ? 'asked' : 'unasked']++
      for (const id of file.ids) held[index].add(id)
    } else if (action === 'merge') {
      const { rows, answer } = await home.players.prepareMerge()
      const twin = (key: string) =>
        present.find(({ id }) => id !== key && personOf.has(id) && personOf.get(id) === personOf.get(key))
      const from = at(
        rows.filter(({ key }) => twin(key)),
        one,
      )
      await answer(rows.map((row) => (row === from ? twin(row.key).id : row.guess)))
      if (from) counts.merged++
    } else if (action === 'restart') {
      homes[index] = await home.restart()
      expect(await homes[index].players.recover()).toEqual([])
    }
    await check(index)
  }
  for (const { writer } of homes) await writer.flush()
}

export async function expectGamesToStayWithTheirPlayers(numRuns: number): Promise<void> {
  const counts = { asked: 0, unasked: 0, merged: 0 }
  await fc.assert(
    fc.asyncProperty(steps, (plan) => trade(plan, counts)),
    { ...SEEDED, numRuns },
  )
  for (const count of Object.values(counts)) expect(count).toBeGreaterThan(numRuns / 4)
}
