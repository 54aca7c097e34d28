import type { LessonWords } from '@core/contract/lesson'

export const words: LessonWords = {
  first: [
    {
      steps: [
        [
          'Parhaat viisi korttia voittavat keskellä olevat merkit eli potin, jonka pohjana on kaksi pakollista panosta, blindit. Sinulla on kuningaspari. Maksa vastustajan panos, niin pysyt mukana.',
          'Maksa nyt vain: paina C tai napsauta Maksa.',
        ],
        [
          'Kortteja saa vaihtaa kerran. Pidä kuninkaat: merkitse muut kolme napsauttamalla tai näppäimillä 3, 4 ja 5 ja paina Enter.',
          'Merkitse 9, 6 ja 2, äläkä mitään muuta.',
        ],
        [
          'Kolmas kuningas! Vastustaja passasi eli ei panostanut mitään. Panosta, niin korttiesi näkemisellä on hinta.',
          'Kolme kuningasta voittaa melkein aina. Kasvata pottia: paina R tai napsauta Panosta.',
        ],
      ],
      end: 'Kolmoset voittavat kaksi paria, joten potti on sinun.',
    },
    {
      steps: [
        [
          'Uusi käsi: ei paria, pieniä kortteja, ja vastustaja on korottanut. Luovuta, niin menetät vain sen, minkä olet jo maksanut.',
          'Tämä käsi voittaa harvoin, joten älä maksa siitä enempää. Paina F tai napsauta Luovuta.',
        ],
      ],
      end: 'Panosta hyvillä käsillä ja luovuta huonoilla. Ottelun voittaa se, jolla on lopuksi eniten merkkejä. F1 näyttää kaikki kädet järjestyksessä.',
    },
  ],
  showdown: [
    {
      steps: [
        [
          'Tässä ei panosteta: kortteja vaihdetaan kerran, ja kaikki kädet näytetään. Merkitse kolme korttia ässiesi vierestä ja paina Enter.',
          'Pidä pari. Merkitse 9, 6 ja 2 napsauttamalla tai näppäimillä 3, 4 ja 5.',
        ],
      ],
      end: 'Saat merkin jokaiselta kädeltä, jonka voitat, ja maksat merkin jokaiselle, jolle häviät. Nyt voitit yhden ja hävisit yhdelle.',
    },
  ],
  hands: [
    {
      steps: [
        [
          'Viisi peräkkäistä arvoa on suora. Pidä ne kaikki: älä merkitse mitään ja paina Enter.',
          'Minkä tahansa kortin vaihtaminen rikkoo suoran.',
        ],
      ],
      end: 'Suora voittaa kolmoset, ne voittavat kaksi paria, ja ne parin.',
    },
    {
      steps: [
        [
          'Viisi samaa maata on väri. Sinulla on neljä: vaihda se, joka ei kuulu joukkoon.',
          'Pidä neljä herttaa ja vaihda vain pata.',
        ],
      ],
      end: 'Väri voittaa suoran.',
    },
    {
      steps: [
        [
          'Kolme yhtä arvoa ja kaksi toista on täyskäsi. Yritä sitä vaihtamalla yksi kortti.',
          'Pidä molemmat parit ja vaihda vain 9.',
        ],
      ],
      end: 'Täyskäsi voittaa värin. Vain neloset ja värisuora ovat parempia.',
    },
  ],
  drawing: [
    {
      steps: [
        [
          'Sinulla on pari ja ässä. Vaihda niin, että kolmoset tai parempi on todennäköisin.',
          'Jokainen parin viereen jätetty kortti on yksi mahdollisuus vähemmän saada uusi 8. Vaihda kolme.',
        ],
      ],
      end: 'Kolmella uudella kortilla parista tulee kolmoset tai parempi noin kerran kahdeksasta.',
    },
    {
      steps: [
        [
          'Suoraa voi yrittää kahdella tavalla. Valitse se, jonka useampi kortti täydentää.',
          'Kortteihin 9 8 7 6 käy 5 tai 10. Kortteihin J 9 8 7 käy vain 10.',
        ],
      ],
      end: 'Molemmista päistä avoimen suoran täydentää kahdeksan korttia, keskeltä aukinaisen vain neljä.',
    },
    {
      steps: [
        [
          'Kolme seiskaa. Millä täyskäsi tai neloset on todennäköisin?',
          'Vaihda molemmat muut. Kuninkaan pitäminen pienentää mahdollisuutta.',
        ],
      ],
      end: 'Se osuu noin kerran kymmenestä. Muulloinkin kolmoset ovat vahva käsi.',
    },
  ],
  'pot-odds': [
    {
      steps: [
        [
          'Neljästä hertasta tulee väri noin kerran viidestä. Mukana pysyminen maksaa 2, ja potiksi tulee 16. Kannattaako se?',
          'Maksat potista kahdeksasosan, ja väri osuu useammin. Korotukseen se ei riitä, joten maksa.',
        ],
      ],
      end: 'Maksa, kun mahdollisuutesi on suurempi kuin osuutesi potista.',
    },
    {
      steps: [
        [
          'Vain 6 tekee tästä suoran: kerran kahdestatoista. Mukana pysyminen maksaa 2, ja potiksi tulee 8.',
          'Maksaisit potista neljäsosan, ja osut kerran kahdestatoista.',
        ],
      ],
      end: 'Samat 2 merkkiä, mutta pienempi potti ja pienempi mahdollisuus. Silloin luovutetaan.',
    },
  ],
  bluffing: [
    {
      steps: [
        [
          'Väri ei osunut. Vastustaja vaihtoi kolme korttia ja passasi. Miten voit vielä voittaa?',
          'Jos kortit näytetään, ysihai häviää. Vain panos voi saada paremman käden luovuttamaan.',
        ],
      ],
      end: 'Riskeerasit 4 voittaaksesi 8, joten bluffi kannattaa, jos se onnistuu useammin kuin kerran kolmesta.',
    },
    {
      steps: [
        [
          'Taas ohi. Mutta nyt vastustaja ei vaihtanut mitään, ja se panosti.',
          'Joka pitää viisi korttia ja panostaa, sillä on yleensä suora tai parempi, eikä se luovuta.',
        ],
      ],
      end: 'Bluffaa heikkoutta vastaan, käsillä jotka eivät muuten voita, äläkä joka kerta.',
    },
  ],
}
