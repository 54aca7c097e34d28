/** The guest's page, as it was built, against what MDN says of the oldest browsers that guests may have. */
import { readdirSync, readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { OLDEST_BROWSERS } from '@core/api/browsers'

const { api, css, javascript } = createRequire(import.meta.url)('@mdn/browser-compat-data')
const FLOOR = {
  safari_ios: OLDEST_BROWSERS.Safari,
  chrome_android: OLDEST_BROWSERS.Chrome,
  firefox_android: OLDEST_BROWSERS.Firefox,
}

/** What an old browser may skip with no harm. The subgrid is Snake's, which is built but cannot be hosted. */
const OPTIONAL_CSS =
  /^(scrollbar-|-webkit-progress|resize|cursor|accent-color|forced-color-adjust|overscroll-behavior)|subgrid/
/** Svelte looks for Trusted Types before it uses them. */
const OPTIONAL_JS = ['createPolicy', 'createHTML']

function isHeld({ __compat }) {
  const since = (support) => parseFloat(String(support.version_added).replace('≤', ''))
  return Object.entries(FLOOR).every(([browser, oldest]) =>
    [__compat?.support[browser] ?? { version_added: 0 }]
      .flat()
      .some((support) => !support.flags && !support.version_removed && since(support) <= oldest),
  )
}

/** The names that no feature of that name is old enough for. */
function tooNew(features: [string, unknown][]) {
  const held = new Set(features.filter(([, feature]) => isHeld(feature)).map(([name]) => name))
  return new Set(features.map(([name]) => name).filter((name) => !held.has(name)))
}

const withMembers = (group): [string, unknown][] =>
  Object.entries(group).flatMap(([name, feature]) =>
    name === '__compat' ? [] : [[name.replace('_static', ''), feature], ...withMembers(feature)],
  )
const found = (text: string, pattern: RegExp, names: Set<string>) =>
  [...text.matchAll(pattern)].map(([, name]) => name).filter((name) => names.has(name))

function newInStyles(text: string) {
  const sure = text.replace(/@supports[^{]*\{(?:[^{}]*\{[^{}]*\})*\}/g, '')
  const keywords = [...sure.matchAll(/[{;]([a-z-]+):([^;{}]+)(?=[;}])/g)].flatMap(([, property, value]) =>
    value
      .split(' ')
      .filter((word) => css.properties[property]?.[word] && !isHeld(css.properties[property][word]))
      .map((word) => `${property}: ${word}`),
  )
  return [
    ...found(sure, /[{;]([a-z][a-z-]*):/g, tooNew(Object.entries(css.properties))),
    ...found(sure, /([a-z-]+)\(/g, tooNew(withMembers(css.types))),
    ...found(sure, /:([a-z-]+)(?=[^;{}]*\{)/g, tooNew(Object.entries(css.selectors))),
    ...found(sure, /@([a-z-]+)/g, tooNew(Object.entries(css['at-rules']))),
    ...keywords,
  ]
}

/** A name of one word is as likely to be ours. The type check holds those of the language itself to ES2023. */
function newInScripts(text: string) {
  return found(
    text,
    /(?:\.|new )(\w*[A-Z]\w*)\(/g,
    tooNew([...withMembers(api), ...withMembers(javascript.builtins)]),
  )
}

function built(ending: string) {
  const folder = join(import.meta.dirname, '../out/guest/assets')
  return readdirSync(folder)
    .filter((name) => name.endsWith(ending))
    .map((name) => readFileSync(join(folder, name), 'utf8'))
    .join('\n')
}

test('what is too new is found', () => {
  expect(newInStyles('a:popover-open{width:round(1px,2px);field-sizing:content;display:grid}')).toEqual([
    'field-sizing',
    'round',
    'popover-open',
    'field-sizing: content',
  ])
  expect(newInScripts('Promise.withResolvers();a.toSorted();a.isSubsetOf(b)')).toEqual([
    'withResolvers',
    'isSubsetOf',
  ])
})

test('the guest’s styles need nothing that the oldest browsers lack', () => {
  expect([...new Set(newInStyles(built('.css')))].filter((name) => !OPTIONAL_CSS.test(name))).toEqual([])
})

test('the guest’s scripts call nothing that the oldest browsers lack', () => {
  expect([...new Set(newInScripts(built('.js')))].filter((name) => !OPTIONAL_JS.includes(name))).toEqual([])
})
