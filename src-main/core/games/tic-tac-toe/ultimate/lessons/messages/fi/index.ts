import type { LessonWords } from '@core/contract/lesson'

export const words: LessonWords = {
  first: [
    {
      steps: [
        [
          'Yhdeksän pientä lautaa muodostaa yhden ison. Ota valaistu ruutu: napsauta sitä tai näppäile laudaksi 5 ja ruuduksi 3.',
          'Ota keskilaudan oikea yläruutu.',
        ],
        [
          'Oikea yläruutusi lähetti O:n oikealle ylälaudalle, ja sen keskiruutu lähettää sinut takaisin. Ota ruutu 1.',
          'Ota keskilaudan vasen yläruutu.',
        ],
        [
          'O lähetti sinut taas keskelle. Kolmen suora voittaa tämän pienen laudan.',
          'Ruutu 2 täydentää ylärivin.',
        ],
      ],
      end: 'Keskilauta on sinun. Ottamasi ruutu määrää aina vastustajan laudan.',
    },
    {
      steps: [
        [
          'Myöhemmin sinulla on kaksi lautaa vinorivillä. Voita kolmas ja koko peli.',
          'Ruutu 9 täydentää vinorivisi tällä laudalla.',
        ],
      ],
      end: 'Kolme lautaa suorassa voittaa. Jos sinut lähetetään voitetulle tai täydelle laudalle, saat valita minkä tahansa muun.',
    },
  ],
  sending: [
    {
      steps: [
        [
          'Jokainen vapaa ruutu lähettää O:n eri laudalle. Valitse lauta, jolla se ei saa suoraa.',
          'O:lla on sillä laudalla kaksi samalla suoralla, ja se voittaisi laudan.',
        ],
      ],
      end: 'Katso ennen siirtoa lautaa, jolle lähetät vastustajan.',
    },
    {
      steps: [
        [
          'Voisit voittaa tämän laudan, mutta O:lta puuttuu vain oikea ylälauta. Tee turvallinen siirto.',
          'Silloin O pääsee oikealle ylälaudalle ja voittaa pelin. Ruudut 1–3 vievät kaikki sinne.',
        ],
      ],
      end: 'Mikään pieni lauta ei ole koko pelin arvoinen.',
    },
  ],
  'free-move': [
    {
      steps: [
        [
          'O lähetti sinut voitetulle laudalle, joten saat pelata minne tahansa. Voita jokin lauta.',
          'Sinulla on kaksi samalla suoralla vasemmalla alalaudalla.',
        ],
      ],
      end: 'Vapaa siirto on vahva: sillä saa minkä tahansa valmiin laudan.',
    },
    {
      steps: [
        [
          'Älä siis anna sellaista. Kumpi näistä ruuduista pitää O:n poissa oikealta ylälaudalta?',
          'Keskilauta on voitettu, joten O saisi pelata minne tahansa ja veisi oikean ylälaudan.',
        ],
      ],
      end: 'Jokainen sulkeutuva lauta tekee taas yhdestä ruudusta vaarallisen.',
    },
  ],
  'two-ways': [
    {
      steps: [
        [
          'Haarukka toimii pienelläkin laudalla. Tee kaksi uhkaa, niin yksi torjunta ei riitä.',
          'Siitä tulee yksi uhka. Kulmasta tulee kaksi.',
        ],
      ],
      end: 'Kun seuraavan kerran pääset tänne, voit voittaa laudan, vaikka O olisi torjunut kerran.',
    },
    {
      steps: [
        [
          'Saat pelata minne tahansa, ja voitettavana on kaksi lautaa. Kummalla saat isolle laudalle kaksi uhkaa?',
          'Oikea ylälauta on samalla suoralla kummankin lautasi kanssa. Mikään muu siirto ei tee kahta uhkaa.',
        ],
      ],
      end: 'Nyt voitat pelin joko ylälaudalla tai oikealla alalaudalla.',
    },
  ],
}
