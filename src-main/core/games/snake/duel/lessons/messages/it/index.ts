import type { LessonWords } from '@core/contract/lesson'

export const words: LessonWords = {
  first: [
    {
      steps: [
        [
          'Sei il serpente verde. In partita i due si muovono insieme senza fermarsi, ma qui aspettano. Vai a sinistra, verso il frutto.',
          'Il frutto è proprio davanti, a sinistra.',
        ],
        [
          'Mangiando sei diventato il serpente più lungo. Ora gira in su, verso l’avversario.',
          'L’avversario è sopra di te. Gira in su.',
        ],
      ],
      end: 'Perde il round chi urta per primo un muro, se stesso o l’altro.',
    },
    {
      steps: [
        [
          'L’avversario ti sbarra la strada. Gira.',
          'Andando dritto urteresti il suo corpo, e perderesti il round.',
        ],
      ],
      end: 'Resta in vita, e togli spazio all’avversario. Un amico può guidarlo con W, A, S e D.',
    },
  ],
  'head-on': [
    {
      steps: [
        [
          'Quando due teste si incontrano, muore il più corto. Tu occupi cinque caselle, e l’avversario tre: vagli dritto contro.',
          'Il più lungo sei tu, quindi non devi cedere il passo.',
        ],
      ],
      end: 'Il serpente più lungo ha la precedenza.',
    },
    {
      steps: [
        [
          'Ora il più corto sei tu, e siete entrambi a un passo dal frutto.',
          'Se lo prendete entrambi, le teste si incontrano, e perdi. Gira.',
        ],
      ],
      end: 'Finché sei il più corto, evita ogni casella che l’altra testa può raggiungere.',
    },
  ],
  room: [
    {
      steps: [
        [
          'Il frutto è a sinistra, tra il tuo corpo e quello dell’avversario. Da che lato c’è spazio?',
          'A sinistra ci sono sei caselle, e nessuno dei due serpenti se ne andrà in tempo.',
        ],
        [
          'Il serpente più lungo è vicino. Evita ogni casella che la sua testa può raggiungere.',
          'Sopra c’è il suo corpo, e andando dritto le teste potrebbero incontrarsi. Scendi.',
        ],
      ],
      end: 'Chi ha più spazio può aspettare che l’altro lo finisca.',
    },
  ],
  'cutting-off': [
    {
      steps: [
        [
          'L’avversario corre lungo il muro, e tu sei davanti. Chiudigli la corsia adesso.',
          'Gira in su, attraverso la sua corsia, mentre il tuo corpo gli copre il fianco.',
        ],
        [
          'Non ha più dove andare. Allontanati, e lascia che si schianti.',
          'Davanti c’è il muro. Gira a destra, verso lo spazio libero.',
        ],
      ],
      end: 'Un muro fa metà del lavoro. Quindi non correre lungo un muro con l’avversario accanto.',
    },
  ],
}
