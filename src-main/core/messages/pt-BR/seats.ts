import type * as english from '../en/seats'

export const seats: typeof english.seats = {
  emblems: {
    lion: 'Leão',
    frog: 'Sapo',
    fox: 'Raposa',
    owl: 'Coruja',
    bear: 'Urso',
    hare: 'Lebre',
    cat: 'Gato',
    penguin: 'Pinguim',
    mouse: 'Rato',
    panda: 'Panda',
    pig: 'Porco',
    wolf: 'Lobo',
    robot: 'Robô',
  },
  level: (rank, of) => `Nível ${rank} de ${of}`,
  wholeLog: 'Mostrar todo o registro',
  sheet: 'Placar',
  standings: 'Classificação final',
  total: 'Total',
}
