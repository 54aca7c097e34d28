import type { LessonWords } from '@core/contract/lesson'

export const words: LessonWords = {
  first: [
    {
      steps: [
        [
          'Você é o X, e três em linha vencem. Marque o centro: clique nele ou digite 5.',
          'O centro fica em quatro linhas, mais do que qualquer outra casa. É a número 5.',
        ],
        [
          'Marque o canto de cima à direita, o número 3. Assim você fica com dois em linha.',
          'A casa 3 se alinha com o seu X do centro.',
        ],
        [
          'O bloqueou você, e agora tem dois na coluna da esquerda. Bloqueie.',
          'O venceria marcando a casa 4.',
        ],
        ['O não viu os seus dois na linha do meio. Vença a partida.', 'A casa 6 completa a linha do meio.'],
      ],
      end: 'Três em linha. Vença quando puder; se não, bloqueie. Tabuleiro cheio sem linha é empate.',
    },
  ],
  forks: [
    {
      steps: [
        [
          'Uma só jogada pode criar duas ameaças. Bloqueie O, e você terá as duas.',
          'O venceria marcando a casa 7.',
        ],
        [
          'O só pôde bloquear uma das suas duas linhas. Complete a outra.',
          'Só falta a casa 8 na linha de baixo.',
        ],
      ],
      end: 'Duas ameaças e um só bloqueio: a ameaça dupla vence.',
    },
    {
      steps: [
        [
          'Agora ache uma você: uma casa que lhe dê dois em linha duas vezes.',
          'Isso cria no máximo uma ameaça. Olhe a coluna da esquerda.',
        ],
      ],
      end: 'Ameaça dupla. Seja qual for a linha que O bloquear, você completa a outra.',
    },
  ],
  'blocking-forks': [
    {
      steps: [
        [
          'O tem cantos opostos e quer um terceiro. Crie uma ameaça que ele tenha de bloquear longe dos cantos.',
          'Depois de um canto, O bloqueia no último canto, e esse bloqueio é uma ameaça dupla. Marque um lado.',
        ],
      ],
      end: 'O precisa responder à sua ameaça, e fica sem tempo para a dele.',
    },
    {
      steps: [
        [
          'Desta vez O tem o centro e um canto. Onde ele faria uma ameaça dupla? Chegue antes.',
          'Depois de um lado, O consegue uma ameaça dupla. Aqui o certo é um canto.',
        ],
      ],
      end: 'Antes de cada jogada, procure a casa em que o rival faria uma ameaça dupla.',
    },
  ],
  openings: [
    {
      steps: [
        [
          'O abriu em um canto. Só uma resposta não perde.',
          'Daí O pode forçar uma ameaça dupla. Responda a um canto com o centro.',
        ],
      ],
      end: 'Contra um canto, marque sempre o centro.',
    },
    {
      steps: [
        [
          'O abriu no centro. Canto ou lado?',
          'Depois de um lado, O pode forçar uma ameaça dupla. Marque um canto.',
        ],
      ],
      end: 'Contra o centro, marque um canto. Se ninguém errar, dá empate.',
    },
  ],
  misere: [
    {
      steps: [
        [
          'No jogo invertido, quem faz três em linha perde. Comece pelo centro.',
          'Qualquer outra primeira jogada perde contra um jogo perfeito.',
        ],
        ['Agora espelhe O: marque a casa oposta, do outro lado do centro.', 'A casa oposta à 1 é a 9.'],
        ['Espelhe de novo.', 'A casa oposta à 2 é a 8.'],
        [
          'Mais uma vez, com cuidado para não fazer uma linha.',
          'A casa 7 faria uma linha sua. A casa oposta à 4 é a 6.',
        ],
      ],
      end: 'As duas casas que sobravam davam uma linha a O. Marque o centro e espelhe: não há como perder.',
    },
  ],
  vanishing: [
    {
      steps: [
        [
          'Aqui você tem no máximo três marcas. Ponha a terceira na casa 3.',
          'A casa 3 é a que está acesa, em cima à direita.',
        ],
        [
          'A sua próxima jogada apaga a sua marca mais antiga, a pontilhada. Vença com as duas que ficam.',
          'O X da casa 1 some quando você joga, e não entra em linha nenhuma. Use as casas 3 e 6.',
        ],
      ],
      end: 'Conte só com as suas duas últimas marcas, e tema só as do rival.',
    },
  ],
}
