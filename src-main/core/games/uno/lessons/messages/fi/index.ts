import type { LessonWords } from '@core/contract/lesson'

export const words: LessonWords = {
  first: [
    {
      steps: [
        [
          'Pääse korteistasi ensimmäisenä. Pelaa päällimmäisen kortin väriä: napsauta korttia tai käytä nuolia ja Enteriä.',
          'Päällimmäinen kortti on punainen, samoin sinun 8. Pelaa se.',
        ],
        [
          'Myös sama numero tai merkki käy, ja se vaihtaa värin. Pelaa 3.',
          'Vihreä 3 käy, kun päällä on punainen 3, joten ei tarvitse nostaa.',
        ],
        [
          'Sinulla ei ole vihreää eikä numeroa 9. Nosta kortti: paina D tai napsauta pakkaa.',
          'Mikään korttisi ei käy, joten nosta.',
        ],
      ],
      end: 'Sekään ei käy, joten vuorosi päättyi.',
    },
    {
      steps: [
        [
          'Uusi käsi. Ohitus vie seuraavalta vuoron, ja kaksinpelissä niin tekee myös suunnanvaihto. Pelaa vihreä ohituksesi.',
          'Pelaa nyt vihreä kortti, jossa on yliviivattu ympyrä.',
        ],
        [
          'Taas sinun vuorosi. Kortti +2 panee seuraavan nostamaan kaksi ja vie vuoron. Pelaa se.',
          'Pelaa nyt vihreä +2.',
        ],
        [
          'Musta kortti on jokeri: se käy minkä tahansa päälle, ja saat valita värin. Pelaa se ja valitse sininen.',
          'Muut korttisi ovat sinisiä, joten pelaa jokeri ja valitse sininen.',
        ],
        [
          'Ennen toiseksi viimeistä korttia pitää huutaa Uno. Paina U tai napsauta Huuda Uno ja pelaa sitten 7.',
          'Huuda ensin Uno ja pelaa sitten. Jos unohdat sen pelissä, nostat kaksi korttia.',
        ],
        ['Pelaa viimeinen korttisi.', 'Sininen 7 käy. Pelaa se, niin voitat.'],
      ],
      end: 'Voitit. Yksi kortti on vielä näkemättä: musta +4 on jokeri, joka panee seuraavan nostamaan neljä.',
    },
  ],
  colours: [
    {
      steps: [
        [
          'Kaksi korttiasi käy. Pelaa se, jonka jälkeen sinulla on eniten jatkettavaa.',
          'Punainen 9 on viimeinen punaisesi. Vihreä 5 avaa tien kolmelle muulle vihreälle.',
        ],
      ],
      end: 'Ohjaa peliä siihen väriin, jota sinulla on eniten.',
    },
    {
      steps: [
        ['Pelaa sininen 3 ja katso, mitä vastustaja tekee.', 'Pelaa nyt aluksi sininen 3.'],
        [
          'Vastustaja nosti, joten sillä ei näytä olevan sinistä. Kaksi korttiasi käy: kumpi pitää paineen yllä?',
          'Vastustajalla ei ollut sinistä, mutta keltaista voi hyvin olla. Pysy sinisessä.',
        ],
      ],
      end: 'Nosto kertoo, mitä vastustajalta puuttuu. Pysy siinä värissä.',
    },
  ],
  wilds: [
    {
      steps: [
        [
          'Sekä punainen 2 että jokeri käyvät. Kumpaa tarvitset myöhemmin enemmän?',
          'Jokeri käy millä tahansa vuorolla, 2 ehkä ei. Pelaa 2.',
        ],
        ['Taas sama valinta. Muista huutaa Uno.', 'Huuda Uno ja pelaa vihreä 7. Säästä jokeri viimeiseksi.'],
        [
          'Sinulla ei ole keltaista, mutta ei se haittaa. Lopeta peli.',
          'Pelaa jokeri ja valitse mikä tahansa väri.',
        ],
      ],
      end: 'Jokeri käy viimeisenä korttina aina. Kotisäännöissä se ei saa olla viimeinen, joten pelaa se niissä vuoroa aiemmin.',
    },
  ],
  attack: [
    {
      steps: [
        [
          'Vastustajalla on yksi kortti, ja se voi olla punainen. Varmista, ettei se pääse pelaamaan sitä.',
          'Punainen 4 antaisi punaisen kortin voittaa. Kortti +2 panee vastustajan nostamaan kaksi ja vie vuoron.',
        ],
      ],
      end: 'Säästä +2 tai ohitus siihen, kun joku on pääsemässä korteistaan.',
    },
    {
      steps: [
        [
          'Taas yksi kortti jäljellä. Kaksinpelissä ohitus antaa sinulle uuden vuoron. Voita päästämättä vastustajaa pelaamaan.',
          'Kortti 4 antaisi vuoron pois. Pelaa ensin ohitus.',
        ],
        ['Taas sinun vuorosi. Jatka ja muista huuto.', 'Huuda Uno ja pelaa toinen ohitus.'],
        ['Lopeta nyt peli.', 'Pelaa punainen 4.'],
      ],
      end: 'Ohitukset ensin, tavallinen kortti viimeisenä.',
    },
  ],
  house: [
    {
      steps: [
        [
          'Kotisäännöissä saman merkin kortit saa pelata yhdessä. Valitse napsauttamalla tai välilyönnillä jokainen 7, punainen ensin. Paina sitten Enter.',
          'Valitse punainen 7 ja molemmat muut ennen kuin pelaat.',
        ],
      ],
      end: 'Ensimmäisen kortin pitää käydä, ja viimeinen määrää värin.',
    },
    {
      steps: [
        ['Tässä on pakko pelata, jos voi. Et voi, joten nosta.', 'Sinulla ei ole sinistä eikä numeroa 5.'],
      ],
      end: 'Nostetaan, kunnes kortti käy, enintään kolme. Unoa ei huudeta, eikä jokeri saa olla viimeinen kortti.',
    },
  ],
  family: [
    {
      steps: [
        ['Perhesäännöissä on muutama lisämauste. Pelaa aluksi punainen 4.', 'Pelaa nyt aluksi punainen 4.'],
        [
          'Kortti +2! Tässä siihen saa vastata omalla samanlaisella, väristä riippumatta.',
          'Pelaa sininen +2, niin rangaistus siirtyy eteenpäin.',
        ],
      ],
      end: 'Rangaistukset kasautuvat, joten vastustaja nosti neljä.',
    },
    {
      steps: [
        [
          'Kortti 7 vaihtaa kätesi toisen pelaajan kanssa. Sinulla on kuusi korttia ja vastustajalla kaksi.',
          'Punainen 7 tuo sinulle pienemmän käden.',
        ],
      ],
      end: 'Kortti 0 siirtää kaikki kädet eteenpäin. Voit myös hypätä väliin samalla kortilla (J) ja ottaa kiinni unohtuneesta Unosta (C).',
    },
  ],
}
