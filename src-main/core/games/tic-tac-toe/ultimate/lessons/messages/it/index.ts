import type { LessonWords } from '@core/contract/lesson'

export const words: LessonWords = {
  first: [
    {
      steps: [
        [
          'Nove griglie piccole ne formano una grande. Prendi la casella illuminata: fai clic, o digita 5 per la griglia e 3 per la casella.',
          'Prendi la casella in alto a destra della griglia centrale.',
        ],
        [
          'La tua casella in alto a destra ha mandato O nella griglia in alto a destra, e la sua casella centrale ti riporta qui. Prendi la casella 1.',
          'Prendi la casella in alto a sinistra della griglia centrale.',
        ],
        [
          'O ti ha rimandato al centro. Con un tris vinci questa griglia piccola.',
          'La casella 2 completa la riga in alto.',
        ],
      ],
      end: 'La griglia centrale è tua. La casella che prendi sceglie sempre la griglia dell’avversario.',
    },
    {
      steps: [
        [
          'Più avanti, hai due griglie in diagonale. Vinci la terza, e la partita.',
          'La casella 9 completa la tua diagonale in questa griglia.',
        ],
      ],
      end: 'Tre griglie in fila vincono. Se ti mandano in una griglia vinta o piena, ne scegli un’altra.',
    },
  ],
  sending: [
    {
      steps: [
        [
          'Ogni casella libera manda O in un’altra griglia. Scegline una dove non possa fare tris.',
          'In quella griglia O ha due segni in fila, e la vincerebbe.',
        ],
      ],
      end: 'Prima di muovere, guarda la griglia in cui mandi l’avversario.',
    },
    {
      steps: [
        [
          'Potresti vincere questa griglia, ma a O manca solo quella in alto a destra. Fai una mossa sicura.',
          'Così O gioca nella griglia in alto a destra, e vince la partita. Le caselle da 1 a 3 portano tutte lì.',
        ],
      ],
      end: 'Nessuna griglia piccola vale la partita.',
    },
  ],
  'free-move': [
    {
      steps: [
        [
          'O ti ha mandato in una griglia già vinta, quindi giochi dove vuoi. Vinci una griglia.',
          'Hai due segni in fila nella griglia in basso a sinistra.',
        ],
      ],
      end: 'Una mossa libera è forte: prende qualunque griglia sia pronta.',
    },
    {
      steps: [
        [
          'Quindi non regalarne. Di queste due caselle, quale tiene O fuori dalla griglia in alto a destra?',
          'La griglia centrale è vinta, quindi O giocherebbe dove vuole, e prenderebbe quella in alto a destra.',
        ],
      ],
      end: 'Ogni griglia che si chiude rende pericolosa una casella in più.',
    },
  ],
  'two-ways': [
    {
      steps: [
        [
          'La doppia minaccia vale anche in una griglia piccola. Fai due linee da due, così una parata non basta.',
          'Così crei una minaccia. Un angolo ne crea due.',
        ],
      ],
      end: 'La prossima volta che arrivi qui puoi vincere questa griglia, anche se O ha bloccato una volta.',
    },
    {
      steps: [
        [
          'Giochi dove vuoi, e puoi vincere due griglie diverse. Quale ti dà due linee su quella grande?',
          'La griglia in alto a destra è in linea con entrambe le tue. Nessun’altra mossa crea due linee.',
        ],
      ],
      end: 'Ora sia la griglia in alto sia quella in basso a destra ti danno la partita.',
    },
  ],
}
