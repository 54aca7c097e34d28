import type { LessonWords } from '@core/contract/lesson'

export const words: LessonWords = {
  first: [
    {
      steps: [
        [
          'Quattro pioli sono nascosti, e devi trovarli. Prova 1122: digitalo o fai clic sui colori, poi premi Invio.',
          'Per ora, prova 1122.',
        ],
        [
          'I chiodini accanto alla riga valutano ogni tentativo. Qui non ce n’è nessuno, quindi nel segreto non ci sono né 1 né 2. Ora prova 3333.',
          'Una riga di un solo colore conta quel colore. Prova 3333.',
        ],
        [
          'Un chiodino nero è un piolo al posto giusto. Quindi ci sono due 3: i colori possono ripetersi. Prova 3344.',
          'Prova 3344, per vedere se ci sono anche dei 4.',
        ],
        [
          'Un chiodino bianco è un colore giusto al posto sbagliato. I chiodini non dicono di quale piolo parlano, quindi spostane qualcuno: 4334.',
          'Prova 4334, per saggiare altri posti.',
        ],
        [
          'Quattro chiodini bianchi: tutti i colori sono giusti, e tutti i posti sbagliati. Qual è il segreto?',
          'Dove l’ultima riga ha un 4, il segreto ha un 3, e viceversa.',
        ],
      ],
      end: 'L’hai trovato. Ogni tentativo è una domanda, e i chiodini sono la risposta.',
    },
  ],
  easy: [
    {
      steps: [
        ['Qui ogni piolo riceve il suo chiodino. Prova 1234.', 'Per ora, prova 1234.'],
        [
          'Nero è il posto giusto, bianco il posto sbagliato, e senza chiodino il colore non c’è. Fai un tentativo che torni.',
          'Lascia il 3 dov’è, sposta sia l’1 sia il 2, e togli il 4.',
        ],
      ],
      end: 'Tieni i neri, sposta i bianchi, e per il resto prova colori nuovi.',
    },
  ],
  reading: [
    {
      steps: [
        [
          'Questa riga non ha preso nulla, e ti dice molto. Fai un tentativo che potrebbe essere il segreto.',
          'Nel segreto non ci sono 1, 2, 3 né 4. Restano solo 5 e 6.',
        ],
      ],
      end: 'Una sola riga vuota ha ridotto 1.296 codici a 16.',
    },
    {
      steps: [
        [
          'Senza chiodini neri, nessun piolo è al suo posto. Un solo codice torna con questa riga.',
          'Ci sono due 1 e due 2, e nessuno è dov’era.',
        ],
      ],
      end: 'Una riga senza chiodini neri esclude un colore in ogni posto.',
    },
  ],
  counting: [
    {
      steps: [
        [
          'Somma i chiodini: queste due righe spiegano tutti e quattro i pioli. Gioca senza i colori che non possono esserci.',
          'Due pioli sono 1 o 2, e due sono 3 o 4. Non resta posto per un 5 o un 6.',
        ],
      ],
      end: 'Hai escluso due colori senza nemmeno provarli.',
    },
    {
      steps: [
        [
          'Conta ogni colore, e deduci l’ultimo piolo. Gioca i quattro giusti, in qualunque ordine.',
          'C’è un 1 e ci sono due 2. L’ultimo piolo non è un 3, un 4 né un 6.',
        ],
      ],
      end: 'Prima i colori, poi i posti.',
    },
  ],
  comparing: [
    {
      steps: [
        [
          'Queste righe differiscono per un piolo, e la seconda ha un chiodino nero in più. Gioca con quel piolo al suo posto.',
          'È cambiato solo l’ultimo piolo, quindi il nuovo chiodino nero è del 5, all’ultimo posto.',
        ],
      ],
      end: 'Cambia una cosa sola, e i chiodini ti parlano di quella.',
    },
    {
      steps: [
        [
          'Qui è cambiato un piolo, e un chiodino nero è sparito. Rimetti il piolo giusto al suo posto.',
          'Il chiodino nero è sparito con l’1, quindi il segreto comincia con 1.',
        ],
      ],
      end: 'Un chiodino perso dice quanto uno guadagnato.',
    },
  ],
  placing: [
    {
      steps: [
        [
          'Non ci sono 5 né 6, quindi ogni chiodino bianco è dell’1. Gioca con l’1 al suo posto.',
          'L’1 non è primo, secondo né terzo.',
        ],
      ],
      end: 'Escludi tre posti, e il quarto è certo.',
    },
    {
      steps: [
        [
          'I colori sono 1, 2, 3 e 4, e nessuno è ancora stato al suo posto. Trova il segreto.',
          'In ogni colonna, cerca l’unico colore che non vi è stato provato.',
        ],
      ],
      end: 'Scorri ogni colonna: ciò che resta è per forza giusto.',
    },
  ],
  supposing: [
    {
      steps: [
        [
          'La prima riga lascia 5656, 5665, 6556 e 6565. Supponi che ognuno sia il segreto: quale dà alle altre righe i loro chiodini?',
          'La riga 2 vuole un 5 al primo posto, e la riga 3 lo vieta al terzo.',
        ],
      ],
      end: 'Quando nulla segue direttamente, fai un’ipotesi e cerca una contraddizione.',
    },
    {
      steps: [
        [
          'Le prime due righe lasciano 2134, 3214 e 4231. Confronta ognuno con la terza.',
          'La riga 3 avrebbe due chiodini neri da 2134, e due bianchi da 4231.',
        ],
      ],
      end: 'Confronta un tentativo con ogni riga prima di giocarlo.',
    },
  ],
  maker: [
    {
      steps: [
        [
          'Ora il segreto è tuo, e indovina il computer. Scegli 1123, e premi Invio.',
          'Per questa lezione, scegli 1123.',
        ],
        [
          'Valuta il suo tentativo: quanti pioli sono esatti, e quanti fuori posto? Dai i due numeri, poi premi Invio.',
          'Il suo 1 è al posto giusto, e tu non hai 4, 5 né 6. Quindi 1 esatto e 0 fuori posto.',
        ],
        [
          'Valuta questo. Conta prima i pioli esatti, poi gli altri.',
          'Il suo 1 è esatto, e il suo 3 va altrove. Quindi 1 e 1.',
        ],
        ['Ha trovato il tuo segreto. Diglielo.', 'Tutti e quattro i pioli sono esatti: 4 e 0.'],
      ],
      end: 'Più tentativi resiste il tuo segreto, migliore è il tuo punteggio.',
    },
  ],
  duel: [
    {
      steps: [
        [
          'Nel duello ognuno ha un segreto da trovare. Scegli prima il tuo: 2546.',
          'Per questa lezione, scegli 2546.',
        ],
        ['Giocate a turno, e il gioco valuta entrambi. Prova 3344.', 'Per ora, prova 3344.'],
        [
          'Quattro chiodini bianchi: i colori giusti, tutti al posto sbagliato. Concludi.',
          'Scambia i 3 con i 4.',
        ],
      ],
      end: 'L’hai trovato prima tu. L’avversario ha sempre un ultimo tentativo, e se indovina pareggia.',
    },
  ],
}
