import type { LessonWords } from '@core/contract/lesson'

export const words: LessonWords = {
  first: [
    {
      steps: [
        [
          'Há quatro pinos escondidos, e você tem de descobri-los. Tente 1122: digite ou clique nas cores, e pressione Enter.',
          'Por enquanto, tente 1122.',
        ],
        [
          'Pequenas marcas ao lado da linha avaliam cada palpite. Este não teve nenhuma, então a senha não tem 1 nem 2. Agora tente 3333.',
          'Uma linha de uma cor só conta essa cor. Tente 3333.',
        ],
        [
          'Uma marca preta é um pino no lugar certo. Então há dois 3: as cores podem se repetir. Tente 3344.',
          'Tente 3344, para ver se também há algum 4.',
        ],
        [
          'Uma marca branca é uma cor certa no lugar errado. As marcas não dizem de qual pino falam, então mude alguns de lugar: 4334.',
          'Tente 4334, para testar outros lugares.',
        ],
        [
          'Quatro marcas brancas: todas as cores certas, todos os lugares errados. Qual é a senha?',
          'Onde a última linha tem um 4, a senha tem um 3, e vice-versa.',
        ],
      ],
      end: 'Você descobriu. Cada palpite é uma pergunta, e as marcas são a resposta.',
    },
  ],
  easy: [
    {
      steps: [
        ['Aqui cada pino ganha a sua própria marca. Tente 1234.', 'Por enquanto, tente 1234.'],
        [
          'Preta é o lugar certo, branca é o lugar errado, e sem marca a cor não existe. Dê um palpite que combine.',
          'Deixe o 3 onde está, mude o 1 e o 2 de lugar e tire o 4.',
        ],
      ],
      end: 'Mantenha as pretas, mova as brancas e tente cores novas no resto.',
    },
  ],
  reading: [
    {
      steps: [
        [
          'Esta linha não marcou nada, e isso diz muito. Dê um palpite que possa ser a senha.',
          'A senha não tem 1, 2, 3 nem 4. Só restam 5 e 6.',
        ],
      ],
      end: 'Uma só linha vazia reduziu 1.296 senhas a 16.',
    },
    {
      steps: [
        [
          'Sem marca preta, nenhum pino está no lugar. Só uma senha combina com esta linha.',
          'Há dois 1 e dois 2, e nenhum fica onde estava.',
        ],
      ],
      end: 'Uma linha sem marca preta descarta uma cor em cada lugar.',
    },
  ],
  counting: [
    {
      steps: [
        [
          'Some as marcas: estas duas linhas explicam os quatro pinos. Jogue sem as cores que não podem estar lá.',
          'Dois pinos são 1 ou 2, e dois são 3 ou 4. Não sobra lugar para um 5 ou um 6.',
        ],
      ],
      end: 'Você descartou duas cores sem nem testá-las.',
    },
    {
      steps: [
        [
          'Conte cada cor e deduza o último pino. Jogue as quatro certas, em qualquer ordem.',
          'Há um 1 e dois 2. O último pino não é 3, 4 nem 6.',
        ],
      ],
      end: 'Primeiro as cores, depois os lugares.',
    },
  ],
  comparing: [
    {
      steps: [
        [
          'Estas linhas diferem em um pino, e a segunda ganhou uma marca preta. Jogue com esse pino no lugar dele.',
          'Só o último pino mudou, então a nova marca preta é do 5, no último lugar.',
        ],
      ],
      end: 'Mude uma coisa só, e as marcas falam dessa coisa.',
    },
    {
      steps: [
        [
          'Aqui um pino mudou, e uma marca preta sumiu. Ponha o pino certo de volta no lugar.',
          'A marca preta saiu junto com o 1, então a senha começa com 1.',
        ],
      ],
      end: 'Uma marca perdida diz tanto quanto uma marca ganha.',
    },
  ],
  placing: [
    {
      steps: [
        [
          'Não há 5 nem 6, então cada marca branca é do 1. Jogue com o 1 no lugar dele.',
          'O 1 não é o primeiro, o segundo nem o terceiro.',
        ],
      ],
      end: 'Descarte três lugares, e o quarto é certo.',
    },
    {
      steps: [
        [
          'As cores são 1, 2, 3 e 4, e nenhuma esteve no lugar ainda. Descubra a senha.',
          'Em cada coluna, procure a única cor que não foi tentada ali.',
        ],
      ],
      end: 'Desça cada coluna: o que sobra tem de estar certo.',
    },
  ],
  supposing: [
    {
      steps: [
        [
          'A primeira linha deixa 5656, 5665, 6556 e 6565. Suponha que cada uma seja a senha: qual dá às outras linhas as marcas delas?',
          'A linha 2 exige um 5 no primeiro lugar, e a linha 3 o proíbe no terceiro.',
        ],
      ],
      end: 'Quando nada se deduz direto, suponha, e procure uma contradição.',
    },
    {
      steps: [
        [
          'As duas primeiras linhas deixam 2134, 3214 e 4231. Teste cada uma na terceira.',
          'A linha 3 ganharia duas marcas pretas de 2134, e duas brancas de 4231.',
        ],
      ],
      end: 'Teste um palpite em todas as linhas antes de jogá-lo.',
    },
  ],
  maker: [
    {
      steps: [
        [
          'Agora a senha é sua, e o computador adivinha. Escolha 1123 e pressione Enter.',
          'Nesta lição, escolha 1123.',
        ],
        [
          'Avalie o palpite dele: quantos pinos exatos e quantos deslocados? Dê os dois números e pressione Enter.',
          'O 1 dele está no lugar certo, e você não tem 4, 5 nem 6. Dá 1 exato e 0 deslocado.',
        ],
        [
          'Avalie este. Conte primeiro os pinos exatos, e depois o resto.',
          'O 1 dele é exato, e o 3 fica em outro lugar. Dá 1 e 1.',
        ],
        ['Ele descobriu a sua senha. Diga isso a ele.', 'Os quatro pinos são exatos: 4 e 0.'],
      ],
      end: 'Quanto mais palpites a sua senha resistir, melhor a sua pontuação.',
    },
  ],
  duel: [
    {
      steps: [
        [
          'No duelo, cada um tem uma senha para descobrir. Escolha primeiro a sua: 2546.',
          'Nesta lição, escolha 2546.',
        ],
        ['Vocês se revezam, e o jogo avalia os dois lados. Tente 3344.', 'Por enquanto, tente 3344.'],
        ['Quatro marcas brancas: as cores certas, todas no lugar errado. Termine.', 'Troque os 3 com os 4.'],
      ],
      end: 'Você chegou antes. O rival sempre tem um último palpite, e empata se acertar.',
    },
  ],
}
