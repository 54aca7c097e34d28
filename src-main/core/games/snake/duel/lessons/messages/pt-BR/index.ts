import type { LessonWords } from '@core/contract/lesson'

export const words: LessonWords = {
  first: [
    {
      steps: [
        [
          'Você é a cobrinha verde. Na partida as duas andam juntas e nunca param, mas aqui esperam. Vá para a esquerda, até a fruta.',
          'A fruta está bem à frente, à esquerda.',
        ],
        [
          'Ao comer, você virou a cobrinha maior. Agora vire para cima, rumo à rival.',
          'A rival está acima de você. Vire para cima.',
        ],
      ],
      end: 'Perde a rodada quem bater primeiro: na parede, em si mesma ou na outra.',
    },
    {
      steps: [
        [
          'A rival está atravessada no seu caminho. Desvie.',
          'Seguindo reto, você bateria no corpo dela e perderia a rodada.',
        ],
      ],
      end: 'Sobreviva e deixe a rival sem espaço. Um amigo pode guiá-la com W, A, S e D.',
    },
  ],
  'head-on': [
    {
      steps: [
        [
          'Quando duas cabeças se encontram, a menor morre. Você ocupa cinco casas, e a rival, três: siga reto, contra ela.',
          'Você é a maior, então não precisa desviar.',
        ],
      ],
      end: 'A cobrinha maior tem a preferência.',
    },
    {
      steps: [
        [
          'Agora você é a menor, e as duas estão a um passo da fruta.',
          'Se as duas a pegarem, as cabeças se encontram, e você perde. Desvie.',
        ],
      ],
      end: 'Enquanto for a menor, evite toda casa que a outra cabeça alcança.',
    },
  ],
  room: [
    {
      steps: [
        [
          'A fruta está à esquerda, entre o seu corpo e o da rival. De que lado há espaço?',
          'À esquerda há seis casas, e nenhuma das cobrinhas vai sair a tempo.',
        ],
        [
          'A cobrinha maior está perto. Evite toda casa que a cabeça dela alcança.',
          'Acima está o corpo dela, e seguindo reto as cabeças podem se encontrar. Desça.',
        ],
      ],
      end: 'Quem tem mais espaço pode esperar que o da outra acabe.',
    },
  ],
  'cutting-off': [
    {
      steps: [
        [
          'A rival corre junto à parede, e você está na frente. Feche a faixa dela agora.',
          'Vire para cima, cruzando a faixa dela, enquanto o seu corpo cobre o lado.',
        ],
        [
          'Ela não tem para onde ir. Afaste-se e deixe que ela bata.',
          'A parede está à frente. Vire para a direita, para o espaço livre.',
        ],
      ],
      end: 'A parede faz metade do trabalho. Por isso, não corra junto a uma com a rival ao lado.',
    },
  ],
}
