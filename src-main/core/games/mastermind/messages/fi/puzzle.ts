import type * as english from '../en/puzzle'

export const puzzle: typeof english.puzzle = {
  title: 'Mastermind-pulma',
  level: 'Taso',
  levelNamed: (level, name) => `Taso ${level}: ${name}`,
  prompt: 'Näihin riveihin sopii vain yksi koodi. Etsi se.',
  check: 'Tarkista',
  next: 'Seuraava pulma',
  solved: 'Ratkaistu',
  found: 'Löysit ainoan sopivan koodin.',
  foundWithHints: 'Löysit koodin vihjeiden avulla.',
  tally: (count) => `Tällä tasolla ratkaistu ilman vihjeitä: ${count}`,
  wrong: (code, row, feedback) => `${code} ei käy: rivin ${row} palaute olisi ollut ${feedback}.`,
  techniques: ['Poissulkeminen', 'Laskeminen', 'Sijoittaminen', 'Vertailu', 'Olettaminen'],
}
