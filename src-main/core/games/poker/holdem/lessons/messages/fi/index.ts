import type { LessonWords } from '@core/contract/lesson'

export const words: LessonWords = {
  first: [
    {
      steps: [
        [
          'Saat kaksi omaa korttia, ja paras käsi voittaa potin, jonka pohjana on kaksi pakollista panosta, blindit. Ässä ja kuningas ovat vahva alku, joten korota: paina R.',
          'Korota, enintään summaan 100. Vahvat kortit haluavat isomman potin, mutta säästä merkkejä myöhemmäksi.',
        ],
        [
          'Pöytään käännetään kolme yhteistä korttia eli floppi. Sen kuningas tekee sinulle parin, ja vastustaja passasi. Panosta.',
          'Sinulla on korkein pari, joten panosta, enintään 200. Paina R tai napsauta Panosta.',
        ],
        [
          'Neljäs yhteinen kortti on turn. Jos kukaan ei ole panostanut, sinunkaan ei tarvitse: passaa painamalla C.',
          'Panoskin kävisi, mutta kokeile passaamista: paina C.',
        ],
        [
          'Viimeinen kortti on river, ja vastustaja panostaa. Maksa panos, niin näet, kumpi voittaa.',
          'Kuninkaasi ovat liian hyvät luovutettaviksi, ja maksu riittää. Paina C.',
        ],
      ],
      end: 'Kumpikin käyttää seitsemästä kortistaan viisi parasta. Kuninkaasi voittavat jätkät.',
    },
    {
      steps: [
        [
          'Uusi käsi: 7 ja 2 eri maata, ja vastustaja on korottanut. Luovuta painamalla F.',
          'Nämä ovat jokseenkin huonoimmat kaksi korttia. Luovutus maksaa vain ne 10, jotka oli pakko laittaa.',
        ],
      ],
      end: 'Pelaa hyvät kädet ja luovuta huonot. Ottelun voittaa se, jolla on lopuksi eniten merkkejä. F1 näyttää kaikki kädet järjestyksessä.',
    },
  ],
  'best-five': [
    {
      steps: [
        [
          'Voit käyttää omista korteistasi kahta, yhtä tai et kumpaakaan. Etsi viisi parastasi ja vastaa panokseen niiden mukaan.',
          'Kuninkaasi ja pöydän neljä herttaa ovat väri, jota mikään ei voita. Korota.',
        ],
      ],
      end: 'Yksi oma kortti riitti. Väri voittaa kaksi paria.',
    },
    {
      steps: [
        [
          'Omat korttisi ovat heikot, ja vastustaja panostaa. Katso pöytää ennen kuin vastaat.',
          'Pöydässä on suora, jota kukaan ei voita. Puoleen pottiin riittää, että maksat.',
        ],
      ],
      end: 'Pelasitte molemmat pöydän korteilla, joten potti jaetaan.',
    },
    {
      steps: [
        [
          'Sinulla on ässäpari ja sen rinnalla kuningas. Panosta, niin heikompi ässä maksaa.',
          'Kun parit ovat samat, seuraava kortti ratkaisee, ja sinun on paras. Panosta, enintään 200.',
        ],
      ],
      end: 'Molemmilla on ässät, ja kuninkaasi ratkaisee. Sitä korttia sanotaan kickeriksi.',
    },
  ],
  'pot-odds': [
    {
      steps: [
        [
          'Väriin sopivia herttoja on jäljellä yhdeksän: osut noin kerran viidestä. Maksu on 20, ja potiksi tulee 140.',
          'Maksat potista seitsemäsosan ja osut kerran viidestä. Hinta on hyvä, joten maksa vain.',
        ],
      ],
      end: 'Herttaa ei nyt tullut, mutta maksu oli oikein: ajan mittaan se tuo merkkejä.',
    },
    {
      steps: [
        [
          'Samat kortit, mutta nyt maksu on 100, ja potiksi tulee 300.',
          'Maksaisit potista kolmasosan, ja osut kerran viidestä.',
        ],
      ],
      end: 'Vertaa mahdollisuuttasi osuuteesi potista. Panoksen koko ratkaisee.',
    },
  ],
  position: [
    {
      steps: [
        [
          'Sinulla on ässä ja 8, ja olet kuudesta ensimmäisenä vuorossa. Jälkeesi tulee viisi pelaajaa.',
          'Noin kerran kolmesta jollakin heistä on parempi ässä tai vähintään 8-pari. Luovuta.',
        ],
      ],
      end: 'Pelaa aikaiselta paikalta vain vahvoja käsiä.',
    },
    {
      steps: [
        [
          'Samat kortit napilla, ja kolme on luovuttanut. Jäljellä on vain kaksi pelaajaa.',
          'Nyt sellainen käsi on vastassa vain noin kerran seitsemästä. Korota, enintään summaan 50.',
        ],
      ],
      end: 'Flopista alkaen nappi toimii viimeisenä. Näit vastustajan passaavan ennen kuin päätät.',
    },
  ],
}
