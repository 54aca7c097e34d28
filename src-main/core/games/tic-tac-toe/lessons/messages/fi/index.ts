import type { LessonWords } from '@core/contract/lesson'

export const words: LessonWords = {
  first: [
    {
      steps: [
        [
          'Olet X, ja kolmen suora voittaa. Ota keskiruutu: napsauta sitä tai näppäile 5.',
          'Keskiruutu on neljällä suoralla, useammalla kuin mikään muu. Sen numero on 5.',
        ],
        [
          'Ota oikea yläkulma, numero 3. Silloin sinulla on kaksi samalla suoralla.',
          'Ruutu 3 on samalla suoralla kuin keskellä oleva X.',
        ],
        [
          'O torjui, ja nyt sillä on kaksi vasemmassa sarakkeessa. Torju se.',
          'O voittaisi ottamalla ruudun 4.',
        ],
        ['O ei huomannut kahta merkkiäsi keskirivillä. Voita peli.', 'Ruutu 6 täydentää keskirivin.'],
      ],
      end: 'Kolmen suora. Voita, kun voit, ja muuten torju. Täysi ruudukko ilman suoraa on tasapeli.',
    },
  ],
  forks: [
    {
      steps: [
        [
          'Haarukka on siirto, joka tekee kaksi uhkaa. Torju O, niin saat sellaisen.',
          'O voittaisi ottamalla ruudun 7.',
        ],
        ['O ehti torjua vain toisen suoristasi. Täydennä toinen.', 'Alariviltä puuttuu vain ruutu 8.'],
      ],
      end: 'Kaksi uhkaa ja vain yksi torjunta: haarukka voittaa.',
    },
    {
      steps: [
        [
          'Etsi nyt haarukka itse: ruutu, jolla saat kaksi merkkiä kahdelle suoralle.',
          'Siitä tulee enintään yksi uhka. Katso vasenta saraketta.',
        ],
      ],
      end: 'Haarukka. Torjuipa O kumman tahansa suoran, täydennät toisen.',
    },
  ],
  'blocking-forks': [
    {
      steps: [
        [
          'O:lla on vastakkaiset kulmat, ja se haluaa kolmannen. Tee uhka, joka sen on torjuttava muualla kuin kulmassa.',
          'Jos otat kulman, O torjuu viimeiseen kulmaan, ja se torjunta on haarukka. Ota reunaruutu.',
        ],
      ],
      end: 'O:n on vastattava uhkaasi, eikä se ehdi tehdä haarukkaa.',
    },
    {
      steps: [
        [
          'Nyt O:lla on keskiruutu ja kulma. Mihin se tekisi haarukan? Ehdi ensin.',
          'Reunaruudun jälkeen O saa haarukan. Tässä kulma on oikein.',
        ],
      ],
      end: 'Etsi ennen jokaista siirtoa ruutu, johon vastustaja tekisi haarukan.',
    },
  ],
  openings: [
    {
      steps: [
        [
          'O aloitti kulmasta. Vain yksi vastaus ei häviä.',
          'Siitä O voi pakottaa haarukan. Vastaa kulmaan keskiruudulla.',
        ],
      ],
      end: 'Ota kulmaa vastaan aina keskiruutu.',
    },
    {
      steps: [
        ['O aloitti keskeltä. Kulma vai reuna?', 'Reunaruudun jälkeen O voi pakottaa haarukan. Ota kulma.'],
      ],
      end: 'Ota keskiruutua vastaan kulma. Jos kumpikaan ei erehdy, tulee tasapeli.',
    },
  ],
  misere: [
    {
      steps: [
        [
          'Misäärissä kolmen suoran tekijä häviää. Aloita keskeltä.',
          'Kaikki muut aloitukset häviävät täydellistä peliä vastaan.',
        ],
        [
          'Peilaa nyt O:n siirto: ota ruutu keskiruudun vastakkaiselta puolelta.',
          'Ruutua 1 vastapäätä on 9.',
        ],
        ['Peilaa uudelleen.', 'Ruutua 2 vastapäätä on 8.'],
        [
          'Vielä kerran, ja varo tekemästä suoraa.',
          'Ruutu 7 tekisi sinulle suoran. Ruutua 4 vastapäätä on 6.',
        ],
      ],
      end: 'Kumpikin jäljellä ollut ruutu teki O:lle suoran. Kun otat keskiruudun ja peilaat, et voi hävitä.',
    },
  ],
  vanishing: [
    {
      steps: [
        [
          'Tässä sinulla on enintään kolme merkkiä. Laita kolmas ruutuun 3.',
          'Ruutu 3 on valaistu ruutu oikeassa yläkulmassa.',
        ],
        [
          'Seuraava siirtosi poistaa vanhimman merkkisi, katkoviivaisen. Voita niillä kahdella, jotka jäävät.',
          'Ruudun 1 X katoaa, kun siirrät, joten se ei kuulu mihinkään suoraan. Käytä ruutuja 3 ja 6.',
        ],
      ],
      end: 'Luota vain kahteen uusimpaan merkkiisi, ja varo vain vastustajan kahta uusinta.',
    },
  ],
}
