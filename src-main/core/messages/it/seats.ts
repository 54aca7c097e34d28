import type * as english from '../en/seats'

export const seats: typeof english.seats = {
  emblems: {
    lion: 'Leone',
    frog: 'Rana',
    fox: 'Volpe',
    owl: 'Gufo',
    bear: 'Orso',
    hare: 'Lepre',
    cat: 'Gatto',
    penguin: 'Pinguino',
    mouse: 'Topo',
    panda: 'Panda',
    pig: 'Maiale',
    wolf: 'Lupo',
    robot: 'Robot',
  },
  level: (rank, of) => `Livello ${rank} di ${of}`,
  wholeLog: 'Mostra tutto il registro',
  sheet: 'Segnapunti',
  standings: 'Classifica finale',
  total: 'Totale',
}
