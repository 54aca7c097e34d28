import type { LessonWords } from '@core/contract/lesson'

export const words: LessonWords = {
  first: [
    {
      steps: [
        [
          'Quattro cifre sono nascoste, e devi trovarle. Prova 5555: digitalo o fai clic sulle cifre, poi premi Invio.',
          'Per ora, prova 5555.',
        ],
        [
          'Per ogni cifra scopri se quella del segreto è più alta (+), più bassa (−) o uguale (=). Segui i segni con 7252.',
          'Sali al primo posto, tieni il terzo, e scendi negli altri: 7252.',
        ],
        [
          'Due sono giuste. Tienile, e continua con le altre: 9250.',
          'La prima cifra è sopra il 7, e l’ultima sotto il 2. Prova 9250.',
        ],
        ['Ora torna un solo numero. Quale?', 'La prima cifra è tra 7 e 9, e l’ultima tra 0 e 2.'],
      ],
      end: 'L’hai trovato. Ogni posto è un piccolo gioco di più o meno.',
    },
  ],
  reading: [
    {
      steps: [
        [
          'Leggi ogni colonna da sola. Queste due righe lasciano una sola cifra per posto.',
          'Sopra 5 e sotto 7 c’è 6. Sopra 8 c’è solo 9, e sotto 1 solo 0.',
        ],
      ],
      end: 'Non serve il segno = per conoscere una cifra.',
    },
    {
      steps: [
        [
          'Ancora una volta. Qual è il segreto?',
          'In ogni colonna, prendi l’unica cifra che sta tra i due tentativi.',
        ],
      ],
      end: 'Ogni segno sposta un estremo dell’intervallo di quella cifra.',
    },
  ],
  halving: [
    {
      steps: [
        [
          'Ogni cifra può andare da 0 a 9. Gioca in modo che ciascun segno ne lasci al massimo cinque.',
          'Troppo lontano dalla metà, un segno lascia sei cifre o più. Usa dei 4 e dei 5.',
        ],
      ],
      end: 'Qualunque siano i segni, metà delle cifre è esclusa.',
    },
    {
      steps: [
        [
          'Ora ogni cifra va da 5 a 9. Gioca di nuovo quella di mezzo.',
          'Tra 5, 6, 7, 8 e 9, quella di mezzo è 7.',
        ],
      ],
      end: 'Ne restano due per posto. Dimezzando trovi qualunque segreto entro quattro tentativi.',
    },
  ],
  'all-at-once': [
    {
      steps: [
        [
          'Ora ogni posto ha il suo intervallo. Gioca la metà di tutti e quattro insieme.',
          'Gli intervalli sono 5–9, 0–4, 0–3 e 6–9. Le loro metà sono 7, 2, 1 o 2, e 7 o 8.',
        ],
      ],
      end: 'I posti non si influenzano, quindi un segreto lungo non richiede più tentativi di uno corto.',
    },
    {
      steps: [
        [
          'In alcuni posti restano due cifre, e in uno una sola. Fai un tentativo che possa essere giusto in tutti.',
          'Restano 5 o 6, 2 o 3, 8 o 9, e 0.',
        ],
      ],
      end: 'Se non era il segreto, ora i segni dicono qual è.',
    },
  ],
  maker: [
    {
      steps: [
        [
          'Ora il segreto è tuo, e indovina il computer. Scegli 2580, e premi Invio.',
          'Per questa lezione, scegli 2580.',
        ],
        [
          'Dai un segno a ogni cifra: + se la tua è più alta, − se è più bassa. Poi premi Invio.',
          'I tuoi 2 e 0 sono più bassi di 4, e i tuoi 5 e 8 più alti: − + + −.',
        ],
        [
          'Ancora, con = per una cifra giusta.',
          'Il 2 è giusto, 5 è sotto 7, 8 è sopra 7, e 0 è sotto 1: = − + −.',
        ],
      ],
      end: 'E così via. Più tentativi resiste il tuo segreto, migliore è il tuo punteggio.',
    },
  ],
  duel: [
    {
      steps: [
        [
          'Nel duello ognuno ha un segreto da trovare. Scegli prima il tuo: 2580.',
          'Per questa lezione, scegli 2580.',
        ],
        ['Giocate a turno, e il gioco valuta entrambi. Prova 4444.', 'Per ora, prova 4444.'],
        [
          'Ogni cifra va da 5 a 9. Gioca quella di mezzo.',
          'A metà tra 5 e 9 c’è 7, in tutti e quattro i posti.',
        ],
      ],
      end: 'L’hai trovato prima tu. L’avversario ha sempre un ultimo tentativo, e se indovina pareggia.',
    },
  ],
}
