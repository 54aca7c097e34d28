import type { LessonWords } from '@core/contract/lesson'

export const words: LessonWords = {
  first: [
    {
      steps: [
        [
          'Você recebe duas cartas só suas, e a melhor mão leva o pote, que começa com duas apostas obrigatórias: os blinds. Ás e rei são um ótimo começo, então aumente: pressione R.',
          'Aumente, no máximo para 100. Cartas fortes querem um pote maior, mas guarde fichas para depois.',
        ],
        [
          'Três cartas de todos são viradas: o flop. O rei dele faz par com o seu, e o rival passou. Aposte.',
          'Você tem o par mais alto, então aposte, no máximo 200. Pressione R ou clique em Apostar.',
        ],
        [
          'A quarta carta de todos é o turn. Se ninguém apostou, você não precisa apostar: passe, com C.',
          'Apostar também seria bom, mas experimente passar: pressione C.',
        ],
        [
          'A última carta é o river, e o rival aposta. Pague, para igualar a aposta e ver quem vence.',
          'Os seus reis são bons demais para desistir, e pagar basta. Pressione C.',
        ],
      ],
      end: 'Cada um usa as cinco melhores das suas sete cartas. Os seus reis vencem os valetes.',
    },
    {
      steps: [
        [
          'Uma nova mão: um 7 e um 2 de naipes diferentes, e o rival aumentou. Desista, com F.',
          'Estas são praticamente as duas piores cartas. Desistir custa só as 10 que você teve de colocar.',
        ],
      ],
      end: 'Jogue as mãos boas e desista das ruins. Vence quem termina a partida com mais fichas. F1 mostra todas as mãos em ordem.',
    },
  ],
  'best-five': [
    {
      steps: [
        [
          'Você pode usar duas cartas suas, uma ou nenhuma. Ache as suas cinco melhores e responda a esta aposta como elas merecem.',
          'O seu rei e as quatro de copas da mesa formam um flush que nada vence. Aumente.',
        ],
      ],
      end: 'Bastou uma carta sua. O flush vence dois pares.',
    },
    {
      steps: [
        [
          'As suas cartas são fracas, e o rival aposta. Olhe a mesa antes de responder.',
          'A mesa é uma sequência que ninguém supera. Basta pagar para ficar com metade do pote.',
        ],
      ],
      end: 'Os dois jogaram com a mesa, então o pote é dividido.',
    },
    {
      steps: [
        [
          'Você tem um par de ases, com um rei ao lado. Aposte, para que um ás mais fraco pague.',
          'Com pares iguais, a carta seguinte decide, e a sua é a melhor. Aposte, no máximo 200.',
        ],
      ],
      end: 'Ases dos dois lados, e o seu rei decide. Essa carta se chama kicker.',
    },
  ],
  'pot-odds': [
    {
      steps: [
        [
          'Restam nove de copas para o seu flush: cerca de uma chance em cinco. Pagar custa 20, por um pote que terá 140.',
          'Você paga um sétimo do pote por uma chance em cinco. O preço é bom, então só pague.',
        ],
      ],
      end: 'Não veio copas desta vez, mas pagar foi certo: ao longo de muitas mãos, isso ganha fichas.',
    },
    {
      steps: [
        [
          'As mesmas cartas, mas agora pagar custa 100, por um pote que terá 300.',
          'Você pagaria um terço do pote por uma chance em cinco.',
        ],
      ],
      end: 'Compare a sua chance com a sua parte do pote. O tamanho da aposta decide.',
    },
  ],
  position: [
    {
      steps: [
        [
          'Você tem um ás e um 8, e fala antes de todos, em uma mesa de seis. Ainda faltam cinco jogadores.',
          'Cerca de uma vez em três, um deles tem um ás melhor, ou um par de 8 ou maior. Desista.',
        ],
      ],
      end: 'Nas primeiras posições, jogue só mãos fortes.',
    },
    {
      steps: [
        [
          'As mesmas cartas no botão, e três desistiram. Só restam dois jogadores.',
          'Agora uma mão dessas só aparece cerca de uma vez em sete. Aumente, no máximo para 50.',
        ],
      ],
      end: 'Do flop em diante, o botão fala por último. Você viu o rival passar antes de decidir.',
    },
  ],
}
