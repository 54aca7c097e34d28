import type { LessonWords } from '@core/contract/lesson'

export const words: LessonWords = {
  first: [
    {
      steps: [
        [
          'Livre-se das suas cartas antes dos outros. Jogue uma da mesma cor da carta da mesa: clique nela, ou use as setas e Enter.',
          'A carta da mesa é vermelha, como o seu 8. Jogue-o.',
        ],
        [
          'O mesmo número ou símbolo também serve, e muda a cor. Jogue o seu 3.',
          'O seu 3 verde vai sobre o 3 vermelho, então não precisa comprar.',
        ],
        [
          'Você não tem verde nem 9. Compre uma carta: pressione D ou clique no monte.',
          'Nenhuma carta sua serve, então compre.',
        ],
      ],
      end: 'Essa também não serve, então a sua vez acabou.',
    },
    {
      steps: [
        [
          'Uma nova mão. O bloqueio faz o próximo perder a vez, e com dois jogadores o reverso também. Jogue o seu bloqueio verde.',
          'Por enquanto, jogue a carta verde com o círculo cortado.',
        ],
        [
          'É você de novo. O +2 faz o próximo comprar duas cartas e perder a vez. Jogue-o.',
          'Por enquanto, jogue o +2 verde.',
        ],
        [
          'A carta preta é um curinga: vai sobre qualquer uma, e você escolhe a cor. Jogue-a e peça azul.',
          'As suas outras cartas são azuis, então jogue o curinga e peça azul.',
        ],
        [
          'Antes de jogar a penúltima carta, é preciso gritar Uno. Pressione U ou clique em Gritar Uno, e jogue um 7.',
          'Grite Uno primeiro, e depois jogue. Na partida, quem esquece compra duas cartas.',
        ],
        ['Jogue a sua última carta.', 'O seu 7 azul serve. Jogue-o, e você venceu.'],
      ],
      end: 'Você venceu. Falta conhecer uma carta: o +4 preto, um curinga que faz o próximo comprar quatro.',
    },
  ],
  colours: [
    {
      steps: [
        [
          'Duas cartas suas servem. Jogue a que deixa mais cartas para continuar.',
          'Depois do 9 vermelho, você ficaria sem vermelho. O 5 verde leva a mais três verdes.',
        ],
      ],
      end: 'Puxe para a cor de que você tem mais cartas.',
    },
    {
      steps: [
        ['Jogue o seu 3 azul e veja o que o rival faz.', 'Por enquanto, jogue o 3 azul.'],
        [
          'O rival comprou, então parece estar sem azul. Duas cartas suas servem: qual mantém a pressão?',
          'O rival não pôde seguir o azul, mas pode ter amarelo. Fique no azul.',
        ],
      ],
      end: 'Uma compra mostra o que falta ao rival. Fique nessa cor.',
    },
  ],
  wilds: [
    {
      steps: [
        [
          'Tanto o 2 vermelho quanto o curinga servem. De qual você vai precisar mais, depois?',
          'O curinga serve em qualquer vez, e o 2 talvez não. Jogue o 2.',
        ],
        [
          'A mesma escolha de novo. Lembre-se de gritar Uno.',
          'Grite Uno e jogue o 7 verde. Guarde o curinga para o fim.',
        ],
        ['Você não tem amarelo, mas não importa. Bata.', 'Jogue o curinga e peça qualquer cor.'],
      ],
      end: 'Um curinga como última carta sempre serve. Nas regras da casa ele não pode ser a última: lá, jogue-o uma vez antes.',
    },
  ],
  attack: [
    {
      steps: [
        [
          'O rival só tem uma carta, e ela pode ser vermelha. Garanta que ele não a jogue agora.',
          'Depois do 4 vermelho, uma carta vermelha venceria. O +2 faz o rival comprar duas e perder a vez.',
        ],
      ],
      end: 'Guarde um +2 ou um bloqueio para quando alguém estiver para bater.',
    },
    {
      steps: [
        [
          'De novo, uma carta só. Com dois jogadores, o bloqueio devolve a vez a você. Vença sem deixar o rival jogar.',
          'O 4 passaria a vez. Jogue primeiro um bloqueio.',
        ],
        ['É você de novo. Continue, e lembre-se do grito.', 'Grite Uno e jogue o outro bloqueio.'],
        ['Agora bata.', 'Jogue o 4 vermelho.'],
      ],
      end: 'Primeiro os bloqueios, e a carta comum por último.',
    },
  ],
  house: [
    {
      steps: [
        [
          'Nas regras da casa, cartas do mesmo símbolo vão juntas. Escolha os três 7, o vermelho primeiro, com um clique ou com Espaço. Depois, Enter.',
          'Escolha o 7 vermelho e os outros dois antes de jogar.',
        ],
      ],
      end: 'A primeira carta tem de servir, e a última define a cor.',
    },
    {
      steps: [['Aqui você tem de jogar, se puder. Como não pode, compre.', 'Você não tem azul nem 5.']],
      end: 'Compra-se até uma carta servir, no máximo três. Ninguém grita Uno, e um curinga não pode ser a última carta.',
    },
  ],
  family: [
    {
      steps: [
        [
          'As regras da família trazem algumas surpresas. Comece com o seu 4 vermelho.',
          'Por enquanto, jogue o 4 vermelho.',
        ],
        [
          'Um +2! Aqui você pode responder com um dos seus, de qualquer cor.',
          'Jogue o seu +2 azul, e a punição passa adiante.',
        ],
      ],
      end: 'As punições se acumulam, então o rival comprou quatro.',
    },
    {
      steps: [
        [
          'Um 7 troca a sua mão com a de outro jogador. Você tem seis cartas, e o rival, duas.',
          'O 7 vermelho lhe dá a mão menor.',
        ],
      ],
      end: 'Um 0 passa todas as mãos adiante. Você também pode cortar com a carta idêntica (J) e flagrar um Uno esquecido (C).',
    },
  ],
}
