import type { LessonWords } from '@core/contract/lesson'

export const words: LessonWords = {
  first: [
    {
      steps: [
        [
          'Nove tabuleiros pequenos formam um grande. Marque a casa acesa: clique nela, ou digite 5 para o tabuleiro e 3 para a casa.',
          'Marque a casa de cima à direita do tabuleiro central.',
        ],
        [
          'A sua casa de cima à direita mandou O para o tabuleiro de cima à direita, e a casa central dele traz você de volta. Marque a casa 1.',
          'Marque a casa de cima à esquerda do tabuleiro central.',
        ],
        [
          'O mandou você de novo para o centro. Três em linha vencem este tabuleiro pequeno.',
          'A casa 2 completa a linha de cima.',
        ],
      ],
      end: 'O tabuleiro central é seu. A casa que você marca sempre escolhe o tabuleiro do rival.',
    },
    {
      steps: [
        [
          'Mais adiante, você tem dois tabuleiros na diagonal. Vença o terceiro, e a partida.',
          'A casa 9 completa a sua diagonal neste tabuleiro.',
        ],
      ],
      end: 'Três tabuleiros em linha vencem. Se mandarem você para um já vencido ou cheio, escolha qualquer outro.',
    },
  ],
  sending: [
    {
      steps: [
        [
          'Cada casa livre aqui manda O para outro tabuleiro. Escolha um em que ele não possa fazer uma linha.',
          'O tem dois em linha nesse tabuleiro, e o venceria.',
        ],
      ],
      end: 'Antes de jogar, olhe o tabuleiro para onde você manda o rival.',
    },
    {
      steps: [
        [
          'Você poderia vencer este tabuleiro, mas a O só falta o de cima à direita. Faça uma jogada segura.',
          'Assim O joga no tabuleiro de cima à direita e vence a partida. As casas de 1 a 3 levam todas para lá.',
        ],
      ],
      end: 'Nenhum tabuleiro pequeno vale a partida.',
    },
  ],
  'free-move': [
    {
      steps: [
        [
          'O mandou você para um tabuleiro já vencido, então jogue onde quiser. Vença um tabuleiro.',
          'Você tem dois em linha no tabuleiro de baixo à esquerda.',
        ],
      ],
      end: 'A jogada livre é forte: leva qualquer tabuleiro que esteja pronto.',
    },
    {
      steps: [
        [
          'Por isso, não dê uma de presente. Destas duas casas, qual mantém O fora do tabuleiro de cima à direita?',
          'O tabuleiro central já foi vencido, então O jogaria onde quisesse e levaria o de cima à direita.',
        ],
      ],
      end: 'Cada tabuleiro que se fecha torna mais uma casa perigosa.',
    },
  ],
  'two-ways': [
    {
      steps: [
        [
          'A ameaça dupla também vale no tabuleiro pequeno. Faça duas linhas de dois, para que um bloqueio não baste.',
          'Isso cria uma ameaça. Um canto cria duas.',
        ],
      ],
      end: 'Na próxima vez que vier aqui, você pode vencer este tabuleiro, mesmo que O tenha bloqueado uma vez.',
    },
    {
      steps: [
        [
          'Você joga onde quiser, e há dois tabuleiros para vencer. Qual lhe dá duas linhas no grande?',
          'O tabuleiro de cima à direita se alinha com os seus dois. Nenhuma outra jogada faz duas linhas.',
        ],
      ],
      end: 'Agora tanto o tabuleiro de cima quanto o de baixo à direita lhe dão a partida.',
    },
  ],
}
