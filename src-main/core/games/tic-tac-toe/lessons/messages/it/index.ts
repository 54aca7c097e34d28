import type { LessonWords } from '@core/contract/lesson'

export const words: LessonWords = {
  first: [
    {
      steps: [
        [
          'Tu sei X, e vince chi fa tris. Prendi il centro: fai clic, o digita 5.',
          'Il centro sta su quattro linee, più di ogni altra casella. È la numero 5.',
        ],
        [
          'Prendi l’angolo in alto a destra, il numero 3. Così ne avrai due in fila.',
          'La casella 3 è in linea con la tua X al centro.',
        ],
        [
          'O ti ha bloccato, e ora ne ha due nella colonna di sinistra. Bloccalo.',
          'O vincerebbe prendendo la casella 4.',
        ],
        [
          'O non ha visto le tue due nella riga centrale. Vinci la partita.',
          'La casella 6 completa la riga centrale.',
        ],
      ],
      end: 'Tris. Vinci quando puoi, altrimenti blocca. Una griglia piena senza tris è un pareggio.',
    },
  ],
  forks: [
    {
      steps: [
        [
          'Una sola mossa può creare due minacce. Blocca O, e le avrai.',
          'O vincerebbe prendendo la casella 7.',
        ],
        [
          'O ha potuto bloccare solo una delle tue due linee. Prendi l’altra.',
          'Alla riga in basso manca solo la casella 8.',
        ],
      ],
      end: 'Due minacce e una sola parata: la doppia minaccia vince.',
    },
    {
      steps: [
        [
          'Ora trovane una tu: una casella che ti dia due volte due segni in fila.',
          'Così crei al massimo una minaccia. Guarda la colonna di sinistra.',
        ],
      ],
      end: 'Doppia minaccia. Qualunque linea O blocchi, tu completi l’altra.',
    },
  ],
  'blocking-forks': [
    {
      steps: [
        [
          'O ha due angoli opposti e ne vuole un terzo. Crea una minaccia che debba parare lontano dagli angoli.',
          'Dopo un angolo, O blocca nell’ultimo angolo, e quella parata è una doppia minaccia. Prendi un lato.',
        ],
      ],
      end: 'O deve rispondere alla tua minaccia, e non ha tempo per la sua.',
    },
    {
      steps: [
        [
          'Stavolta O ha il centro e un angolo. Dove farebbe una doppia minaccia? Arrivaci prima.',
          'Dopo un lato, O ottiene una doppia minaccia. Qui serve un angolo.',
        ],
      ],
      end: 'Prima di ogni mossa, cerca la casella in cui l’avversario farebbe una doppia minaccia.',
    },
  ],
  openings: [
    {
      steps: [
        [
          'O ha aperto in un angolo. Una sola risposta non perde.',
          'Da lì O può forzare una doppia minaccia. A un angolo rispondi con il centro.',
        ],
      ],
      end: 'Contro un angolo, prendi sempre il centro.',
    },
    {
      steps: [
        [
          'O ha aperto al centro. Angolo o lato?',
          'Dopo un lato, O può forzare una doppia minaccia. Prendi un angolo.',
        ],
      ],
      end: 'Contro il centro, prendi un angolo. Se nessuno sbaglia, è un pareggio.',
    },
  ],
  misere: [
    {
      steps: [
        [
          'Nel tris a perdere, chi fa tris perde. Comincia dal centro.',
          'Ogni altra prima mossa perde contro un gioco perfetto.',
        ],
        [
          'Ora gioca a specchio: prendi la casella opposta a quella di O, rispetto al centro.',
          'La casella opposta alla 1 è la 9.',
        ],
        ['Di nuovo a specchio.', 'La casella opposta alla 2 è la 8.'],
        [
          'Ancora una volta, e attenzione a non fare tris.',
          'Con la casella 7 faresti tris. La casella opposta alla 4 è la 6.',
        ],
      ],
      end: 'Entrambe le caselle rimaste davano un tris a O. Prendi il centro e gioca a specchio: non puoi perdere.',
    },
  ],
  vanishing: [
    {
      steps: [
        [
          'Qui hai al massimo tre segni. Metti il terzo nella casella 3.',
          'La casella 3 è quella illuminata, in alto a destra.',
        ],
        [
          'La prossima mossa cancella il tuo segno più vecchio, quello tratteggiato. Vinci con i due che restano.',
          'La X nella casella 1 sparisce quando muovi, quindi non fa parte di nessun tris. Usa le caselle 3 e 6.',
        ],
      ],
      end: 'Conta solo sui tuoi due ultimi segni, e temi solo quelli dell’avversario.',
    },
  ],
}
