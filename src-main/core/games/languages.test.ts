import { expect, test } from 'vitest'
import { chooseLanguage, LANGUAGES } from '@core/messages/languages'
import { GAMES, loadMessages } from '.'
import { codeWords } from './shared/code-game/messages'

const CATALOGUES = {}
for (const language of LANGUAGES) {
  const t = await loadMessages(language)
  CATALOGUES[language] = { ...t, code: codeWords(t), games: GAMES.map(({ words }) => words(t)) }
}

/** Every message, by its path. */
function leaves(node, path = ''): [string, unknown][] {
  if (typeof node !== 'object') return [[path, node]]
  return Object.entries(node).flatMap(([name, child]) => leaves(child, `${path}.${name}`))
}

test('the first of the system’s languages that Parlour speaks is chosen, whatever its region', () => {
  const systems = [['sv-FI', 'fi-FI', 'en'], ['pt-PT'], ['fr_CA.UTF-8'], ['fil'], []]
  expect(systems.map(chooseLanguage)).toEqual(['fi', 'pt-BR', 'fr', 'en', 'en'])
})

// Types cannot tell a short list, or an empty text.
test.each(LANGUAGES)('%s has a text for every entry of every list', (language) => {
  const shape = (catalogue) =>
    Object.fromEntries(leaves(catalogue).map(([path, message]) => [path, message !== '']))
  expect(shape(CATALOGUES[language])).toEqual(shape(CATALOGUES.en))
})

test('numbers and plurals are local', () => {
  const written = LANGUAGES.map((language) => {
    const { number, plural } = CATALOGUES[language].formats
    return `${number(12_345.5, 1)} ${plural(0, 'one', 'other')}`.replace(/\s/g, ' ')
  })
  expect(written).toEqual([
    '12,345.5 other',
    '12 345,5 one',
    '12.345,5 other',
    '12.345,5 other',
    '12 345,5 other',
  ])
})

test('in French, a person in a seat is not called “nobody”', async () => {
  expect((await loadMessages('fr')).players.person).toBe('Humain')
})
