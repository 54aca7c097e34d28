import type * as english from '../en/match-files'

export const matchFiles: typeof english.matchFiles = {
  damaged: 'Tämä ei ole ehjä Parlour-peli.',
  newer: 'Tämä peli on peräisin Parlourin uudemmasta versiosta.',
  notOurs: (file) => `${file} ei ole tallennettu peli, historian vienti, käsihistoria eikä Uno-loki.`,
  illegalMove: (move) => `Siirto ${move} on sääntöjen vastainen.`,
  cutOff: (file, found, promised) =>
    `${file} on katkennut: siinä on ${found} peliä, vaikka niitä pitäisi olla ${promised}.`,
}
