import type { LessonWords } from '@core/contract/lesson'

export const words: LessonWords = {
  first: [
    {
      steps: [
        [
          'As cinco melhores cartas levam as fichas do meio, o pote, que começa com duas apostas obrigatórias: os blinds. Você tem um par de reis. Pague, para igualar a aposta do rival e continuar.',
          'Por enquanto, só pague: pressione C ou clique em Pagar.',
        ],
        [
          'Você pode trocar cartas uma vez. Fique com os reis: marque as outras três com um clique ou com 3, 4 e 5, e pressione Enter.',
          'Marque o 9, o 6 e o 2, e mais nada.',
        ],
        [
          'Um terceiro rei! O rival passou, ou seja, não apostou nada. Aposte, para que ver as suas cartas tenha um preço.',
          'Três reis quase sempre vencem. Aumente o pote: pressione R ou clique em Apostar.',
        ],
      ],
      end: 'A trinca vence dois pares, então o pote é seu.',
    },
    {
      steps: [
        [
          'Uma nova mão, sem par e com cartas baixas, e o rival aumentou. Desista, e perca só o que já colocou.',
          'Esta mão raramente vence, então não pague mais por ela. Pressione F ou clique em Desistir.',
        ],
      ],
      end: 'Aposte nas mãos boas e desista das ruins. Vence quem termina a partida com mais fichas. F1 mostra todas as mãos em ordem.',
    },
  ],
  showdown: [
    {
      steps: [
        [
          'Aqui ninguém aposta: troca-se uma vez, e todas as mãos são mostradas. Marque as três cartas ao lado dos ases e pressione Enter.',
          'Fique com o par. Marque o 9, o 6 e o 2, com um clique ou com 3, 4 e 5.',
        ],
      ],
      end: 'Você ganha uma ficha de cada mão que vence, e paga uma a cada mão que vence a sua. Aqui você ganhou de uma e perdeu de outra.',
    },
  ],
  hands: [
    {
      steps: [
        [
          'Cinco valores seguidos são uma sequência. Fique com todos: não marque nada e pressione Enter.',
          'Trocar qualquer carta desfaz a sequência.',
        ],
      ],
      end: 'A sequência vence a trinca, que vence dois pares, que vencem um par.',
    },
    {
      steps: [
        [
          'Cinco cartas do mesmo naipe são um flush. Você tem quatro: troque a diferente.',
          'Fique com as quatro de copas e troque só a de espadas.',
        ],
      ],
      end: 'O flush vence a sequência.',
    },
    {
      steps: [
        [
          'Três cartas de um valor e duas de outro são um full house. Troque uma carta para tentar.',
          'Fique com os dois pares e troque só o 9.',
        ],
      ],
      end: 'O full house vence o flush. Só a quadra e o straight flush valem mais.',
    },
  ],
  drawing: [
    {
      steps: [
        [
          'Você tem um par e um ás. Troque as cartas que dão mais chance de uma trinca ou melhor.',
          'Cada carta que fica ao lado do par é uma chance a menos de outro 8. Troque três.',
        ],
      ],
      end: 'Com três cartas novas, um par vira trinca ou melhor cerca de uma vez em oito.',
    },
    {
      steps: [
        [
          'Dá para tentar a sequência de dois jeitos. Escolha o que mais cartas completam.',
          'Com 9 8 7 6, serve um 5 ou um 10. Com J 9 8 7, só um 10.',
        ],
      ],
      end: 'Aberta nas duas pontas, oito cartas a completam. Com um buraco no meio, só quatro.',
    },
    {
      steps: [
        [
          'Três setes. O que dá mais chance de um full house ou de uma quadra?',
          'Troque as outras duas. Ficar com o rei reduz a sua chance.',
        ],
      ],
      end: 'Vem cerca de uma vez em dez. Quando não vem, a trinca continua forte.',
    },
  ],
  'pot-odds': [
    {
      steps: [
        [
          'Quatro de copas viram um flush cerca de uma vez em cinco. Continuar custa 2, por um pote que terá 16. Vale a pena?',
          'Você paga um oitavo do pote, e o flush vem mais vezes do que isso. É pouco para aumentar, então pague.',
        ],
      ],
      end: 'Pague quando a sua chance for maior que a sua parte do pote.',
    },
    {
      steps: [
        [
          'Só um 6 faz disto uma sequência: uma vez em doze. Continuar custa 2, por um pote que terá 8.',
          'Você pagaria um quarto do pote por uma chance em doze.',
        ],
      ],
      end: 'As mesmas 2 fichas, por um pote menor e uma chance menor. É hora de desistir.',
    },
  ],
  bluffing: [
    {
      steps: [
        [
          'O seu flush não veio. O rival trocou três cartas e passou. Como você ainda pode vencer?',
          'Se as cartas forem mostradas, o nove alto perde. Só uma aposta faz uma mão melhor desistir.',
        ],
      ],
      end: 'Você arriscou 4 para ganhar 8, então este blefe compensa se der certo mais de uma vez em três.',
    },
    {
      steps: [
        [
          'Não veio de novo. Mas desta vez o rival não trocou nada, e apostou.',
          'Quem fica com cinco cartas e aposta costuma ter uma sequência ou melhor, e não vai largá-la.',
        ],
      ],
      end: 'Blefe contra a fraqueza, com mãos que não vencem de outro jeito, e não toda vez.',
    },
  ],
}
