import type { LessonWords } from '@core/contract/lesson'

export const words: LessonWords = {
  first: [
    {
      steps: [
        [
          'Liberati delle carte prima degli altri. Giocane una dello stesso colore di quella in cima: fai clic, o usa le frecce e Invio.',
          'La carta in cima è rossa, come il tuo 8. Giocalo.',
        ],
        [
          'Va bene anche lo stesso numero o simbolo, e cambia il colore. Gioca il tuo 3.',
          'Il tuo 3 verde va sul 3 rosso, quindi non serve pescare.',
        ],
        [
          'Non hai né verde né 9. Pesca una carta: premi D, o fai clic sul mazzo.',
          'Nessuna tua carta va bene, quindi pesca.',
        ],
      ],
      end: 'Nemmeno questa va bene, quindi il tuo turno è finito.',
    },
    {
      steps: [
        [
          'Una nuova mano. Un Salta turno ferma il giocatore dopo, e in due lo fa anche un Cambio giro. Gioca il tuo Salta turno verde.',
          'Per ora, gioca la carta verde con il cerchio barrato.',
        ],
        [
          'Tocca ancora a te. Un +2 fa pescare due carte al giocatore dopo, che salta il turno. Giocalo.',
          'Per ora, gioca il +2 verde.',
        ],
        [
          'Una carta nera è un jolly: va su tutto, e scegli tu il colore. Giocala, e scegli il blu.',
          'Le tue altre carte sono blu, quindi gioca il jolly e scegli il blu.',
        ],
        [
          'Prima di giocare la penultima carta devi dire Uno. Premi U o fai clic su Di’ Uno, poi gioca un 7.',
          'Prima di’ Uno, poi gioca. In partita, se lo dimentichi peschi due carte.',
        ],
        ['Gioca l’ultima carta.', 'Il tuo 7 blu va bene. Giocalo, e hai vinto.'],
      ],
      end: 'Hai vinto. Resta una carta da conoscere: il +4 nero, un jolly che fa pescare quattro carte al giocatore dopo.',
    },
  ],
  colours: [
    {
      steps: [
        [
          'Due tue carte vanno bene. Gioca quella che ti lascia di più con cui seguire.',
          'Dopo il 9 rosso non avresti più rossi. Il 5 verde porta ad altre tre carte verdi.',
        ],
      ],
      end: 'Vai verso il colore di cui hai più carte.',
    },
    {
      steps: [
        ['Gioca il tuo 3 blu, e guarda che cosa fa l’avversario.', 'Per ora, gioca il 3 blu.'],
        [
          'L’avversario ha pescato, quindi sembra senza blu. Due tue carte vanno bene: quale mantiene la pressione?',
          'L’avversario non ha potuto seguire il blu, ma potrebbe avere il giallo. Resta sul blu.',
        ],
      ],
      end: 'Una pescata ti dice che cosa manca all’avversario. Resta su quel colore.',
    },
  ],
  wilds: [
    {
      steps: [
        [
          'Vanno bene sia il 2 rosso sia il jolly. Quale ti servirà di più, dopo?',
          'Il jolly andrà bene in qualunque turno, il 2 forse no. Gioca il 2.',
        ],
        [
          'Di nuovo la stessa scelta. Ricorda di dire Uno.',
          'Di’ Uno, e gioca il 7 verde. Tieni il jolly per ultimo.',
        ],
        ['Non hai gialli, ma non importa. Chiudi.', 'Gioca il jolly, e scegli un colore qualsiasi.'],
      ],
      end: 'Un jolly come ultima carta va sempre bene. Con le regole della casa non può essere l’ultima: lì giocalo un turno prima.',
    },
  ],
  attack: [
    {
      steps: [
        [
          'All’avversario resta una carta, forse rossa. Fai in modo che non possa giocarla.',
          'Dopo il 4 rosso, una carta rossa vincerebbe. Il +2 gli fa pescare due carte e saltare il turno.',
        ],
      ],
      end: 'Tieni un +2 o un Salta turno per quando qualcuno sta per chiudere.',
    },
    {
      steps: [
        [
          'Di nuovo una sola carta. In due, un Salta turno ti fa rigiocare. Vinci senza far giocare l’avversario.',
          'Il 4 gli passerebbe il turno. Gioca prima un Salta turno.',
        ],
        ['Tocca ancora a te. Continua, e ricorda di dirlo.', 'Di’ Uno, e gioca l’altro Salta turno.'],
        ['Ora chiudi.', 'Gioca il 4 rosso.'],
      ],
      end: 'Prima i Salta turno, per ultima la carta semplice.',
    },
  ],
  house: [
    {
      steps: [
        [
          'Con le regole della casa, le carte dello stesso simbolo vanno insieme. Scegli i tre 7, prima il rosso, con un clic o con Spazio. Poi premi Invio.',
          'Scegli il 7 rosso e gli altri due prima di giocare.',
        ],
      ],
      end: 'La prima carta deve andare bene, e l’ultima dà il colore.',
    },
    {
      steps: [['Qui devi giocare, se puoi. Non puoi, quindi pesca.', 'Non hai né blu né 5.']],
      end: 'Si pesca finché una carta va bene, al massimo tre. Nessuno dice Uno, e una carta nera non può essere l’ultima.',
    },
  ],
  family: [
    {
      steps: [
        [
          'Le regole di famiglia aggiungono qualche sorpresa. Comincia con il 4 rosso.',
          'Per ora, gioca il 4 rosso.',
        ],
        [
          'Un +2! Qui puoi rispondere con uno dei tuoi, di qualunque colore.',
          'Gioca il tuo +2 blu, e la penalità passa avanti.',
        ],
      ],
      end: 'Le penalità si sommano, quindi l’avversario ha pescato quattro carte.',
    },
    {
      steps: [
        [
          'Un 7 scambia la tua mano con quella di un altro. Tu hai sei carte, e l’avversario due.',
          'Il 7 rosso ti dà la mano più piccola.',
        ],
      ],
      end: 'Uno 0 fa girare tutte le mani. Puoi anche inserirti con la carta identica (J), e cogliere un Uno mancato (C).',
    },
  ],
}
