import type { LessonWords } from '@core/contract/lesson'

export const words: LessonWords = {
  first: [
    {
      steps: [
        [
          'Ricevi due carte tue, e la mano migliore vince il piatto, che parte da due puntate obbligate: i bui. Asso e re sono un ottimo inizio, quindi rilancia: premi R.',
          'Rilancia, al massimo a 100. Le carte forti vogliono un piatto più grande, ma tieni fiches per dopo.',
        ],
        [
          'Si scoprono tre carte comuni: il flop. Il suo re fa coppia col tuo, e l’avversario ha bussato. Punta.',
          'Hai la coppia più alta, quindi punta, al massimo 200. Premi R, o fai clic su Punta.',
        ],
        [
          'La quarta carta comune è il turn. Se nessuno ha puntato non devi farlo nemmeno tu: bussa, con C.',
          'Anche puntare andrebbe bene, ma prova a bussare: premi C.',
        ],
        [
          'L’ultima carta è il river, e l’avversario punta. Vedi, per pareggiare la puntata e scoprire chi vince.',
          'I tuoi re sono troppo buoni per lasciare, e vedere basta. Premi C.',
        ],
      ],
      end: 'Ognuno prende le cinque migliori delle sue sette carte. I tuoi re battono i jack.',
    },
    {
      steps: [
        [
          'Una nuova mano: un 7 e un 2 di semi diversi, e l’avversario ha rilanciato. Lascia, con F.',
          'Sono più o meno le due carte peggiori. Lasciare costa solo i 10 che hai dovuto mettere.',
        ],
      ],
      end: 'Gioca le mani buone, e lascia quelle cattive. Vince chi chiude la partita con più fiches. F1 mostra tutti i punti in ordine.',
    },
  ],
  'best-five': [
    {
      steps: [
        [
          'Puoi usare due delle tue carte, una o nessuna. Trova le tue cinque migliori, e rispondi a questa puntata come meritano.',
          'Il tuo re e i quattro cuori sul tavolo sono un colore che nulla può battere. Rilancia.',
        ],
      ],
      end: 'È bastata una sola carta tua. Il colore batte la doppia coppia.',
    },
    {
      steps: [
        [
          'Le tue carte sono scarse, e l’avversario punta. Guarda il tavolo prima di rispondere.',
          'Sul tavolo c’è una scala che nessuno può battere. Ti basta vedere per avere metà del piatto.',
        ],
      ],
      end: 'Giocate entrambi le carte del tavolo, quindi il piatto si divide.',
    },
    {
      steps: [
        [
          'Hai una coppia d’assi, con un re accanto. Punta, per far pagare un asso più debole.',
          'A coppie uguali decide la carta successiva, e la tua è la migliore. Punta, al massimo 200.',
        ],
      ],
      end: 'Assi per entrambi, e decide il tuo re. Quella carta si chiama kicker.',
    },
  ],
  'pot-odds': [
    {
      steps: [
        [
          'Restano nove cuori per fare colore: circa una possibilità su cinque. Vedere costa 20, per un piatto che sarà di 140.',
          'Paghi un settimo del piatto per una possibilità su cinque. Il prezzo è buono, quindi vedi e basta.',
        ],
      ],
      end: 'Niente cuori stavolta, ma vedere era giusto: su molte mani, fa vincere fiches.',
    },
    {
      steps: [
        [
          'Le stesse carte, ma ora vedere costa 100, per un piatto che sarà di 300.',
          'Pagheresti un terzo del piatto per una possibilità su cinque.',
        ],
      ],
      end: 'Confronta la tua probabilità con la tua quota del piatto. Decide la misura della puntata.',
    },
  ],
  position: [
    {
      steps: [
        [
          'Hai un asso e un 8, e parli prima di tutti, in sei. Dopo di te ci sono cinque giocatori.',
          'Circa una volta su tre, uno di loro ha un asso migliore, o una coppia di 8 o più. Lascia.',
        ],
      ],
      end: 'Nei primi posti, gioca solo mani forti.',
    },
    {
      steps: [
        [
          'Le stesse carte sul bottone, e in tre hanno lasciato. Restano solo due giocatori.',
          'Ora una mano simile c’è solo circa una volta su sette. Rilancia, al massimo a 50.',
        ],
      ],
      end: 'Dal flop in poi, il bottone parla per ultimo. Hai visto l’avversario bussare prima di decidere.',
    },
  ],
}
