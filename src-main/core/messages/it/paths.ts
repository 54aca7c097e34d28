import type * as english from '../en/paths'
import { number, plural } from './formats'

export const paths: typeof english.paths = {
  title: 'Il tuo percorso',
  of: (game) => `${game}: il tuo percorso`,
  count: (climbed, rungs) => `${number(climbed)} di ${number(rungs)}`,
  goal: (place, goals) => `Percorso · Obiettivo ${number(place)} di ${number(goals)}`,
  next: 'Poi',
  play: 'Prossimo obiettivo',
  take: 'Segui la lezione',
  lesson: 'Lezione',
  climbed: 'Obiettivo raggiunto',
  locked: (goal) => `Si apre dopo l’obiettivo ${number(goal)}`,
  complete: 'Hai raggiunto tutti gli obiettivi.',
  helped: 'Con un suggerimento o una mossa annullata, non vale per questo obiettivo.',
  enough: 'È abbastanza. Conterà a fine partita.',
  soFar: (tally, times) => `Finora ${number(tally)} di ${number(times)}`,
  offer: 'Proponi lezioni e percorsi',
  hide: 'Non proporre più lezioni e percorsi',
  hidden: (key) => `Lezioni e percorsi sono nascosti. ${key} li fa tornare.`,
  goals: {
    solve: 'Trova il segreto',
    win: (opponents) => `Batti ${opponents}`,
    winTable: (players) => `Vinci a un tavolo da ${number(players)}`,
    hold: (opponents) => `Non perdere contro ${opponents}`,
    finish: 'Gioca con un amico',
    within: (guesses) => `Trova il segreto entro ${plural(guesses, '# tentativo', '# tentativi')}`,
    reach: (score) => `Arriva a ${score}`,
    outlast: (opponent, guesses) =>
      `Scegli un segreto che costi ${plural(guesses, '# tentativo', '# tentativi')} a ${opponent}`,
    inARow: (goal, times) => `${goal}, ${number(times)} volte di fila`,
    outOf: (goal, times, games) => `${goal} in ${number(times)} partite su ${number(games)}`,
  },
}
