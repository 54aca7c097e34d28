import type { LessonWords } from '@core/contract/lesson'

export const words: LessonWords = {
  first: [
    {
      steps: [
        [
          'Le cinque carte migliori vincono le fiches al centro, il piatto, che parte da due puntate obbligate: i bui. Hai una coppia di re. Vedi, per pareggiare la puntata e restare in gioco.',
          'Per ora vedi soltanto: premi C, o fai clic su Vedi.',
        ],
        [
          'Puoi cambiare carte una volta. Tieni i re: segna le altre tre con un clic o con 3, 4 e 5, poi premi Invio.',
          'Segna il 9, il 6 e il 2, e nient’altro.',
        ],
        [
          'Un terzo re! L’avversario ha bussato, cioè non punta nulla. Punta, così vedere le tue carte avrà un prezzo.',
          'Tre re vincono quasi sempre. Fai crescere il piatto: premi R, o fai clic su Punta.',
        ],
      ],
      end: 'Il tris batte la doppia coppia, quindi il piatto è tuo.',
    },
    {
      steps: [
        [
          'Una nuova mano, senza coppie e con carte basse, e l’avversario ha rilanciato. Lascia: perdi solo ciò che hai già messo.',
          'Questa mano vincerà di rado, quindi non pagare altro. Premi F, o fai clic su Lascia.',
        ],
      ],
      end: 'Punta le mani buone, e lascia quelle cattive. Vince chi chiude la partita con più fiches. F1 mostra tutti i punti in ordine.',
    },
  ],
  showdown: [
    {
      steps: [
        [
          'Qui nessuno punta: si cambia una volta, e si mostrano tutte le mani. Segna le tre carte accanto agli assi, poi premi Invio.',
          'Tieni la coppia. Segna il 9, il 6 e il 2, con un clic o con 3, 4 e 5.',
        ],
      ],
      end: 'Prendi una fiche da ogni mano che batti, e ne paghi una a ognuna che ti batte. Qui ne hai battuta una e perso con l’altra.',
    },
  ],
  hands: [
    {
      steps: [
        [
          'Cinque valori di seguito sono una scala. Tienili tutti: non segnare nulla, e premi Invio.',
          'Cambiare una carta qualsiasi rompe la scala.',
        ],
      ],
      end: 'La scala batte il tris, che batte la doppia coppia, che batte la coppia.',
    },
    {
      steps: [
        [
          'Cinque carte dello stesso seme sono un colore. Ne hai quattro: cambia quella diversa.',
          'Tieni i quattro cuori, e cambia solo la carta di picche.',
        ],
      ],
      end: 'Il colore batte la scala.',
    },
    {
      steps: [
        [
          'Tre carte di un valore e due di un altro sono un full. Cambia una carta per provarci.',
          'Tieni entrambe le coppie, e cambia solo il 9.',
        ],
      ],
      end: 'Il full batte il colore. Solo il poker e la scala colore valgono di più.',
    },
  ],
  drawing: [
    {
      steps: [
        [
          'Hai una coppia e un asso. Cambia le carte che danno più probabilità di un tris o meglio.',
          'Ogni carta che tieni accanto alla coppia è una possibilità in meno di un altro 8. Cambiane tre.',
        ],
      ],
      end: 'Con tre carte nuove, una coppia diventa tris o meglio circa una volta su otto.',
    },
    {
      steps: [
        [
          'Puoi tentare la scala in due modi. Scegli quello che più carte completano.',
          'Con 9 8 7 6 basta un 5 o un 10. Con J 9 8 7, solo un 10.',
        ],
      ],
      end: 'Aperta ai due lati, la completano otto carte. Con un buco in mezzo, solo quattro.',
    },
    {
      steps: [
        [
          'Tre sette. Che cosa dà più probabilità di un full o di un poker?',
          'Cambia entrambe le altre. Tenere il re riduce le tue probabilità.',
        ],
      ],
      end: 'Arriva circa una volta su dieci. Se non arriva, il tris resta forte.',
    },
  ],
  'pot-odds': [
    {
      steps: [
        [
          'Quattro cuori diventano colore circa una volta su cinque. Restare costa 2, per un piatto che sarà di 16. Ne vale la pena?',
          'Paghi un ottavo del piatto, e il colore arriva più spesso di così. È troppo poco per rilanciare, quindi vedi.',
        ],
      ],
      end: 'Vedi quando la tua probabilità supera la tua quota del piatto.',
    },
    {
      steps: [
        [
          'Solo un 6 ne fa una scala: una volta su dodici. Restare costa 2, per un piatto che sarà di 8.',
          'Pagheresti un quarto del piatto per una possibilità su dodici.',
        ],
      ],
      end: 'Le stesse 2 fiches, per un piatto più piccolo e meno probabilità. Si lascia.',
    },
  ],
  bluffing: [
    {
      steps: [
        [
          'Hai mancato il colore. L’avversario ha cambiato tre carte, e ha bussato. Come puoi vincere lo stesso?',
          'Se si mostrano le carte, il nove alto perde. Solo una puntata può far lasciare una mano migliore.',
        ],
      ],
      end: 'Hai rischiato 4 per vincere 8, quindi questo bluff rende se riesce più di una volta su tre.',
    },
    {
      steps: [
        [
          'Mancato di nuovo. Ma stavolta l’avversario non ha cambiato nulla, e ha puntato.',
          'Chi tiene cinque carte e punta ha di solito una scala o meglio, e non la lascerà.',
        ],
      ],
      end: 'Bluffa contro la debolezza, con mani che altrimenti non vincono, e non ogni volta.',
    },
  ],
}
