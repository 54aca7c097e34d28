import type { LessonWords } from '@core/contract/lesson'

export const words: LessonWords = {
  first: [
    {
      steps: [
        [
          'In partita il serpente non si ferma mai, ma qui ti aspetta. Vai a destra: premi la freccia, o fai clic da quel lato della testa.',
          'Segui i puntini, verso destra.',
        ],
        [
          'Un muro fa finire la partita. Gira in su, verso il frutto.',
          'Il muro è proprio davanti, e il frutto è sopra di te.',
        ],
      ],
      end: 'Ogni frutto vale un punto, e ti allunga.',
    },
    {
      steps: [
        [
          'Anche il tuo corpo fa finire la partita. Gira dal lato aperto.',
          'Davanti c’è il tuo corpo, e a destra un vicolo cieco.',
        ],
      ],
      end: 'Mangia più che puoi. In partita, Spazio mette in pausa.',
    },
  ],
  room: [
    {
      steps: [
        [
          'Devi girare, e il frutto è a sinistra. Prima conta lo spazio su ogni lato.',
          'A sinistra ci sono sei caselle, e tu ne occupi sedici. Non ne usciresti più.',
        ],
      ],
      end: 'Lo spazio viene prima del frutto. Sarà ancora lì quando il tuo corpo si sarà spostato.',
    },
    {
      steps: [
        [
          'Il frutto è in un corridoio lungo il muro. Il corridoio ha un’uscita?',
          'Il tuo corpo chiude il corridoio, e non se ne andrà in tempo.',
        ],
      ],
      end: 'Prima di entrare da qualche parte, trova l’uscita.',
    },
  ],
  tail: [
    {
      steps: [
        [
          'Sembra tutto chiuso. Ma la coda si muove ogni volta che si muove la testa.',
          'Quello è il muro. La casella che la coda sta lasciando è sicura.',
        ],
      ],
      end: 'Puoi sempre seguire la tua coda.',
    },
    {
      steps: [
        [
          'Ora entrambi i lati sono chiusi. Scegli quello che si aprirà.',
          'A destra ci sono due caselle, e resta chiuso. A sinistra la coda sta per andarsene.',
        ],
      ],
      end: 'Quando lo spazio manca, punta alla coda.',
    },
  ],
  edges: [
    {
      steps: [
        [
          'Su questo campo i bordi sono aperti: esci da uno e rientri dall’altro. Prendi la via più breve per il frutto.',
          'A destra sono otto passi. Attraverso il bordo sinistro, quattro.',
        ],
      ],
      end: 'Un frutto lontano può essere vicino passando da dietro.',
    },
    {
      steps: [
        [
          'Anche l’alto e il basso si toccano. Quale via è più breve?',
          'In giù sono cinque passi, in su tre.',
        ],
      ],
      end: 'Guarda dall’altra parte prima di attraversare: potrebbe esserci il tuo corpo.',
    },
  ],
  maze: [
    {
      steps: [
        [
          'Un labirinto ha muri all’interno, e a volte portali. Vai a sinistra, nell’anello.',
          'Segui i puntini, fino al portale a sinistra.',
        ],
        [
          'Esci dal suo gemello, nella stessa direzione. Gira in giù prima del muro.',
          'Il muro è proprio davanti, e il frutto è sotto di te.',
        ],
      ],
      end: 'Raggiungi l’obiettivo di un labirinto per aprire il prossimo. Più in là ci sono tre medaglie.',
    },
  ],
}
