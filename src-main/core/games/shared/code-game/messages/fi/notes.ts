import type * as english from '../en/notes'

export const notes: typeof english.notes = {
  title: 'Muistiinpanot',
  anywhere: 'koko koodissa',
  crossed: 'yliviivattu',
  confirmed: 'vahvistettu',
  clear: 'Tyhjennä muistiinpanot',
  take: 'Kirjaa vihje',
  mark: 'Yliviivaa tai vahvista',
  copy: 'Kopioi rivi',
  copyRow: (row) => `Kopioi rivi ${row}`,
  helpers: 'Apuvälineet',
  fill: 'Kirjaa selvät päätelmät',
  warn: 'Varoita ristiriidoista',
  assists: 'Peli lasketaan avustetuksi.',
  clock: 'Kello',
  clockHelp: 'Käynnistyy ensimmäisestä arvauksesta ja muistaa parhaat aikasi.',
  best: (time) => `Ennätys ${time}`,
  record: 'Paras aika!',
  clash: (row, feedback) =>
    `Tämä ei voi olla salakoodi: rivin ${row} palaute olisi ollut ${feedback}. Vahvista uudelleen, jos haluat arvata sen silti.`,
  position: (position) => `paikka ${position}`,
}
