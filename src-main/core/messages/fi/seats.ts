import type * as english from '../en/seats'

export const seats: typeof english.seats = {
  emblems: {
    lion: 'Leijona',
    frog: 'Sammakko',
    fox: 'Kettu',
    owl: 'Pöllö',
    bear: 'Karhu',
    hare: 'Jänis',
    cat: 'Kissa',
    penguin: 'Pingviini',
    mouse: 'Hiiri',
    panda: 'Panda',
    pig: 'Possu',
    wolf: 'Susi',
    robot: 'Robotti',
  },
  level: (rank, of) => `Taso ${rank}/${of}`,
  wholeLog: 'Näytä koko loki',
  sheet: 'Pistetaulukko',
  standings: 'Lopputulokset',
  total: 'Yhteensä',
}
