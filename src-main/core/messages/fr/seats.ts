import type * as english from '../en/seats'

export const seats: typeof english.seats = {
  emblems: {
    lion: 'Lion',
    frog: 'Grenouille',
    fox: 'Renard',
    owl: 'Hibou',
    bear: 'Ours',
    hare: 'Lièvre',
    cat: 'Chat',
    penguin: 'Manchot',
    mouse: 'Souris',
    panda: 'Panda',
    pig: 'Cochon',
    wolf: 'Loup',
    robot: 'Robot',
  },
  level: (rank, of) => `Niveau ${rank} sur ${of}`,
  wholeLog: 'Afficher tout le journal',
  sheet: 'Feuille de marque',
  standings: 'Classement final',
  total: 'Total',
}
