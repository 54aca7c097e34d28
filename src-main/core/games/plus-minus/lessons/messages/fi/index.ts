import type { LessonWords } from '@core/contract/lesson'

export const words: LessonWords = {
  first: [
    {
      steps: [
        [
          'Neljä numeroa on piilossa, ja sinun pitää selvittää ne. Arvaa 5555: näppäile se tai napsauta numeroita ja paina Enter.',
          'Arvaa nyt aluksi 5555.',
        ],
        [
          'Näet jokaisesta numerosta, onko salakoodin numero isompi (+), pienempi (−) vai sama (=). Seuraa merkkejä: 7252.',
          'Nosta ensimmäistä, pidä kolmas ja laske muita: 7252.',
        ],
        [
          'Kaksi on oikein. Pidä ne ja jatka muilla: 9250.',
          'Ensimmäinen numero on yli 7 ja viimeinen alle 2. Kokeile 9250.',
        ],
        [
          'Nyt vain yksi luku sopii. Mikä?',
          'Ensimmäinen numero on yli 7 ja alle 9, viimeinen yli 0 ja alle 2.',
        ],
      ],
      end: 'Löysit sen. Jokainen paikka on oma pieni arvauspelinsä.',
    },
  ],
  reading: [
    {
      steps: [
        [
          'Lue jokainen sarake erikseen. Nämä kaksi riviä jättävät joka paikkaan yhden numeron.',
          'Yli 5 ja alle 7 on 6. Yli 8 on vain 9, ja alle 1 vain 0.',
        ],
      ],
      end: 'Numerosta voi olla varma ilman =-merkkiäkin.',
    },
    {
      steps: [
        [
          'Vielä kerran. Mikä on salakoodi?',
          'Ota joka sarakkeesta se ainoa numero, joka jää arvausten väliin.',
        ],
      ],
      end: 'Jokainen merkki siirtää numeron vaihteluvälin toista päätä.',
    },
  ],
  halving: [
    {
      steps: [
        [
          'Jokainen numero voi olla mitä tahansa väliltä 0–9. Arvaa niin, että kumpikin merkki jättää enintään viisi.',
          'Kaukana keskeltä toinen merkki jättää kuusi numeroa tai enemmän. Käytä numeroita 4 ja 5.',
        ],
      ],
      end: 'Olivatpa merkit mitä tahansa, puolet numeroista on poissa.',
    },
    {
      steps: [
        [
          'Nyt jokainen numero on välillä 5–9. Arvaa taas keskeltä.',
          'Numeroista 5, 6, 7, 8 ja 9 keskimmäinen on 7.',
        ],
      ],
      end: 'Joka paikkaan jäi kaksi. Puolittamalla mikä tahansa koodi löytyy neljällä arvauksella.',
    },
  ],
  'all-at-once': [
    {
      steps: [
        [
          'Nyt joka paikalla on oma välinsä. Arvaa kaikkien neljän keskeltä yhtä aikaa.',
          'Välit ovat 5–9, 0–4, 0–3 ja 6–9. Niiden keskellä ovat 7, 2, 1 tai 2 sekä 7 tai 8.',
        ],
      ],
      end: 'Paikat eivät vaikuta toisiinsa, joten pitkä koodi ei vaadi enempää arvauksia kuin lyhyt.',
    },
    {
      steps: [
        [
          'Joillakin paikoilla on jäljellä kaksi numeroa ja yhdellä vain yksi. Tee arvaus, joka voi osua kaikkiin.',
          'Jäljellä ovat 5 tai 6, 2 tai 3, 8 tai 9 sekä 0.',
        ],
      ],
      end: 'Jos se ei ollut salakoodi, merkit kertovat sen nyt.',
    },
  ],
  maker: [
    {
      steps: [
        [
          'Nyt salakoodi on sinun ja tietokone arvaa. Aseta 2580 ja paina Enter.',
          'Aseta tällä oppitunnilla 2580.',
        ],
        [
          'Anna joka numerolle merkki: + jos omasi on isompi, − jos se on pienempi. Paina sitten Enter.',
          'Sinun 2 ja 0 ovat pienempiä kuin 4, ja 5 ja 8 isompia: − + + −.',
        ],
        [
          'Uudelleen, ja oikealle numerolle merkki =.',
          'Numero 2 on oikein, 5 on alle 7, 8 on yli 7 ja 0 on alle 1: = − + −.',
        ],
      ],
      end: 'Näin peli jatkuu. Mitä useamman arvauksen koodisi kestää, sitä parempi tuloksesi on.',
    },
  ],
  duel: [
    {
      steps: [
        [
          'Kaksintaistelussa kumpikin selvittää toisen salakoodia. Aseta ensin omasi: 2580.',
          'Aseta tällä oppitunnilla 2580.',
        ],
        ['Arvaatte vuorotellen, ja peli arvioi molemmat. Arvaa 4444.', 'Arvaa nyt aluksi 4444.'],
        [
          'Jokainen numero on välillä 5–9. Arvaa keskeltä.',
          'Välin 5–9 keskellä on 7, kaikilla neljällä paikalla.',
        ],
      ],
      end: 'Ehdit ensin. Vastustaja saa aina viimeisen arvauksen, ja jos se osuu, tulee tasapeli.',
    },
  ],
}
