import type { LessonWords } from '@core/contract/lesson'

export const words: LessonWords = {
  first: [
    {
      steps: [
        [
          'Há quatro dígitos escondidos, e você tem de descobri-los. Tente 5555: digite ou clique nos dígitos, e pressione Enter.',
          'Por enquanto, tente 5555.',
        ],
        [
          'Para cada dígito, você vê se o da senha é maior (+), menor (−) ou igual (=). Siga os sinais com 7252.',
          'Suba no primeiro lugar, mantenha o terceiro e desça nos outros: 7252.',
        ],
        [
          'Dois estão certos. Mantenha-os e continue com os outros: 9250.',
          'O primeiro dígito é maior que 7, e o último é menor que 2. Tente 9250.',
        ],
        ['Agora só um número serve. Qual?', 'O primeiro dígito fica entre 7 e 9, e o último entre 0 e 2.'],
      ],
      end: 'Você descobriu. Cada lugar é um joguinho de maior ou menor.',
    },
  ],
  reading: [
    {
      steps: [
        [
          'Leia cada coluna separada. Estas duas linhas deixam um só dígito por lugar.',
          'Acima de 5 e abaixo de 7 é 6. Acima de 8 só há 9, e abaixo de 1, só 0.',
        ],
      ],
      end: 'Não é preciso o sinal = para ter certeza de um dígito.',
    },
    {
      steps: [
        [
          'Mais uma vez. Qual é a senha?',
          'Em cada coluna, pegue o único dígito que fica entre os dois palpites.',
        ],
      ],
      end: 'Cada sinal move uma ponta do intervalo daquele dígito.',
    },
  ],
  halving: [
    {
      steps: [
        [
          'Cada dígito pode ir de 0 a 9. Jogue de modo que qualquer sinal deixe no máximo cinco.',
          'Longe do meio, um dos sinais deixa seis dígitos ou mais. Use 4 e 5.',
        ],
      ],
      end: 'Sejam quais forem os sinais, metade dos dígitos já foi.',
    },
    {
      steps: [['Agora cada dígito vai de 5 a 9. Jogue o meio de novo.', 'O meio de 5, 6, 7, 8 e 9 é 7.']],
      end: 'Restam dois por lugar. Dividindo ao meio, qualquer senha sai em até quatro palpites.',
    },
  ],
  'all-at-once': [
    {
      steps: [
        [
          'Agora cada lugar tem o seu intervalo. Jogue o meio dos quatro de uma vez.',
          'Os intervalos são 5–9, 0–4, 0–3 e 6–9. Os meios são 7, 2, 1 ou 2, e 7 ou 8.',
        ],
      ],
      end: 'Um lugar não afeta o outro, então uma senha longa não pede mais palpites que uma curta.',
    },
    {
      steps: [
        [
          'Em alguns lugares restam dois dígitos, e em um resta só um. Dê um palpite que possa acertar os quatro.',
          'Restam 5 ou 6, 2 ou 3, 8 ou 9, e 0.',
        ],
      ],
      end: 'Se essa não era a senha, os sinais agora dizem qual é.',
    },
  ],
  maker: [
    {
      steps: [
        [
          'Agora a senha é sua, e o computador adivinha. Escolha 2580 e pressione Enter.',
          'Nesta lição, escolha 2580.',
        ],
        [
          'Dê um sinal a cada dígito: + se o seu for maior, − se for menor. Depois pressione Enter.',
          'Os seus 2 e 0 são menores que 4, e os seus 5 e 8 são maiores: − + + −.',
        ],
        [
          'De novo, com = para um dígito certo.',
          'O 2 está certo, 5 é menor que 7, 8 é maior que 7, e 0 é menor que 1: = − + −.',
        ],
      ],
      end: 'E assim por diante. Quanto mais palpites a sua senha resistir, melhor a sua pontuação.',
    },
  ],
  duel: [
    {
      steps: [
        [
          'No duelo, cada um tem uma senha para descobrir. Escolha primeiro a sua: 2580.',
          'Nesta lição, escolha 2580.',
        ],
        ['Vocês se revezam, e o jogo avalia os dois lados. Tente 4444.', 'Por enquanto, tente 4444.'],
        ['Cada dígito vai de 5 a 9. Jogue o meio.', 'O meio de 5 a 9 é 7, nos quatro lugares.'],
      ],
      end: 'Você chegou antes. O rival sempre tem um último palpite, e empata se acertar.',
    },
  ],
}
