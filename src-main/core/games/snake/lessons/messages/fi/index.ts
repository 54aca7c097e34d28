import type { LessonWords } from '@core/contract/lesson'

export const words: LessonWords = {
  first: [
    {
      steps: [
        [
          'Pelissä mato ei pysähdy, mutta tässä se odottaa sinua. Mene oikealle: paina nuolta tai napsauta sille puolelle päätä.',
          'Seuraa pisteitä oikealle.',
        ],
        [
          'Törmäys seinään päättää pelin. Käänny ylös, hedelmää kohti.',
          'Seinä on suoraan edessä, ja hedelmä on yläpuolellasi.',
        ],
      ],
      end: 'Jokainen hedelmä on piste ja pidentää matoa.',
    },
    {
      steps: [
        [
          'Myös törmäys matoon itseensä päättää pelin. Käänny avoimelle puolelle.',
          'Edessä on mato itse, ja oikealla on umpikuja.',
        ],
      ],
      end: 'Syö niin paljon kuin voit. Pelissä välilyönti pitää tauon.',
    },
  ],
  room: [
    {
      steps: [
        [
          'On pakko kääntyä, ja hedelmä on vasemmalla. Laske ensin kummankin puolen tila.',
          'Vasemmalla on kuusi ruutua, ja pituutesi on kuusitoista. Et pääsisi enää ulos.',
        ],
      ],
      end: 'Tila on tärkeämpi kuin hedelmä. Se on paikallaan vielä silloinkin, kun mato on siirtynyt.',
    },
    {
      steps: [
        [
          'Hedelmä on kujassa seinän vieressä. Pääseekö kujasta ulos?',
          'Mato itse sulkee kujan eikä ehdi pois ajoissa.',
        ],
      ],
      end: 'Ennen kuin menet minnekään, etsi tie ulos.',
    },
  ],
  tail: [
    {
      steps: [
        [
          'Näytät olevan saarroksissa. Mutta häntä liikkuu aina, kun pääkin liikkuu.',
          'Siinä on seinä. Ruutu, josta häntä on lähdössä, on turvallinen.',
        ],
      ],
      end: 'Häntää voi aina seurata.',
    },
    {
      steps: [
        [
          'Nyt molemmat puolet ovat kiinni. Valitse se, joka aukeaa.',
          'Oikealla on kaksi ruutua, ja se pysyy kiinni. Vasemmalta häntä on juuri lähdössä.',
        ],
      ],
      end: 'Kun tila on vähissä, suuntaa häntää kohti.',
    },
  ],
  edges: [
    {
      steps: [
        [
          'Tällä kentällä reunat ovat auki: yhdestä mennään ulos ja toisesta tullaan sisään. Mene hedelmälle lyhintä tietä.',
          'Oikealle on kahdeksan askelta, vasemman reunan läpi neljä.',
        ],
      ],
      end: 'Kaukainen hedelmä voi olla takakautta ihan lähellä.',
    },
    {
      steps: [
        ['Myös ylä- ja alareuna yhtyvät. Kumpi tie on lyhyempi?', 'Alas on viisi askelta ja ylös kolme.'],
      ],
      end: 'Katso toiselle puolelle ennen kuin menet: mato itse voi olla siellä.',
    },
  ],
  maze: [
    {
      steps: [
        [
          'Sokkelossa on väliseiniä ja joissakin portaaleja. Mene vasemmalle, renkaaseen.',
          'Seuraa pisteitä vasemmalla olevaan portaaliin.',
        ],
        [
          'Tulit ulos sen parista samaan suuntaan. Käänny alas ennen seinää.',
          'Seinä on suoraan edessä, ja hedelmä on alapuolellasi.',
        ],
      ],
      end: 'Kun saavutat sokkelon tavoitteen, seuraava aukeaa. Sen jälkeen on tarjolla kolme mitalia.',
    },
  ],
}
