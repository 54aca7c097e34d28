import type { LessonWords } from '@core/contract/lesson'

export const words: LessonWords = {
  first: [
    {
      steps: [
        [
          'Na partida a cobrinha nunca para, mas aqui ela espera. Vá para a direita: pressione a seta ou clique desse lado da cabeça.',
          'Siga os pontos, para a direita.',
        ],
        [
          'Bater na parede encerra a partida. Vire para cima, rumo à fruta.',
          'A parede está bem à frente, e a fruta está acima.',
        ],
      ],
      end: 'Cada fruta vale um ponto e faz você crescer.',
    },
    {
      steps: [
        [
          'Bater no próprio corpo também encerra a partida. Vire para o lado aberto.',
          'À frente está o seu corpo, e à direita, um beco sem saída.',
        ],
      ],
      end: 'Coma o quanto puder. Na partida, Espaço pausa.',
    },
  ],
  room: [
    {
      steps: [
        [
          'É preciso virar, e a fruta está à esquerda. Conte antes o espaço de cada lado.',
          'À esquerda há seis casas, e você ocupa dezesseis. Não sairia nunca mais.',
        ],
      ],
      end: 'O espaço vem antes da fruta. Ela ainda estará lá quando o seu corpo tiver passado.',
    },
    {
      steps: [
        [
          'A fruta está em um corredor junto à parede. O corredor tem saída?',
          'O seu corpo fecha o corredor, e não vai sair a tempo.',
        ],
      ],
      end: 'Antes de entrar em qualquer lugar, ache a saída.',
    },
  ],
  tail: [
    {
      steps: [
        [
          'Parece que está tudo fechado. Mas a cauda anda sempre que a cabeça anda.',
          'Aí é a parede. A casa que a cauda está deixando é segura.',
        ],
      ],
      end: 'Você sempre pode seguir a sua cauda.',
    },
    {
      steps: [
        [
          'Agora os dois lados estão fechados. Escolha o que vai se abrir.',
          'A direita tem duas casas e continua fechada. À esquerda, a cauda já vai sair.',
        ],
      ],
      end: 'Quando faltar espaço, vá em direção à cauda.',
    },
  ],
  edges: [
    {
      steps: [
        [
          'Neste tabuleiro as bordas são abertas: você sai por uma e entra pela outra. Pegue o caminho mais curto até a fruta.',
          'Pela direita são oito passos. Pela borda esquerda, quatro.',
        ],
      ],
      end: 'Uma fruta distante pode estar logo ali, por trás.',
    },
    {
      steps: [
        [
          'O alto e o baixo também se ligam. Qual caminho é mais curto?',
          'Para baixo são cinco passos, e para cima, três.',
        ],
      ],
      end: 'Olhe o outro lado antes de atravessar: o seu corpo pode estar lá.',
    },
  ],
  maze: [
    {
      steps: [
        [
          'Um labirinto tem paredes por dentro, e alguns têm portais. Vá para a esquerda, até o anel.',
          'Siga os pontos, até o portal à esquerda.',
        ],
        [
          'Você saiu pelo par dele, na mesma direção. Vire para baixo antes da parede.',
          'A parede está bem à frente, e a fruta está abaixo.',
        ],
      ],
      end: 'Alcance a meta de um labirinto para liberar o próximo. Depois dela vêm três medalhas.',
    },
  ],
}
