import type { LessonWords } from '@core/contract/lesson'

export const words: LessonWords = {
  first: [
    {
      steps: [
        [
          'Olet vihreä mato. Pelissä molemmat liikkuvat yhtä aikaa pysähtymättä, mutta tässä ne odottavat. Mene vasemmalle, hedelmän luo.',
          'Hedelmä on suoraan edessä, vasemmalla.',
        ],
        [
          'Söit, ja nyt olet pidempi mato. Käänny ylös, vastustajaa kohti.',
          'Vastustaja on yläpuolellasi. Käänny ylös.',
        ],
      ],
      end: 'Erän häviää se, joka törmää ensin seinään, itseensä tai toiseen.',
    },
    {
      steps: [
        [
          'Vastustaja on poikittain tielläsi. Käänny sivuun.',
          'Suoraan jatkamalla törmäisit siihen ja häviäisit erän.',
        ],
      ],
      end: 'Pysy hengissä ja vie vastustajalta tila. Kaveri voi ohjata sitä näppäimillä W, A, S ja D.',
    },
  ],
  'head-on': [
    {
      steps: [
        [
          'Kun päät kohtaavat, lyhyempi mato kuolee. Pituutesi on viisi ja vastustajan kolme: mene suoraan päin.',
          'Olet pidempi, joten sinun ei tarvitse väistää.',
        ],
      ],
      end: 'Pidemmällä madolla on etuajo-oikeus.',
    },
    {
      steps: [
        [
          'Nyt olet lyhyempi, ja olette molemmat askeleen päässä hedelmästä.',
          'Jos molemmat ottavat sen, päät kohtaavat ja häviät. Käänny sivuun.',
        ],
      ],
      end: 'Kun olet lyhyempi, pysy poissa ruuduista, joihin toisen pää yltää.',
    },
  ],
  room: [
    {
      steps: [
        [
          'Hedelmä on vasemmalla, sinun ja vastustajan välissä. Kummalla puolella on tilaa?',
          'Vasemmalla on kuusi ruutua, eikä kumpikaan mato ehdi sieltä pois ajoissa.',
        ],
        [
          'Pidempi mato on lähellä. Pysy poissa ruuduista, joihin sen pää yltää.',
          'Ylhäällä on sen ruumis, ja suoraan edessä päät voisivat kohdata. Mene alas.',
        ],
      ],
      end: 'Se, jolla on enemmän tilaa, voi odottaa, että toiselta tila loppuu.',
    },
  ],
  'cutting-off': [
    {
      steps: [
        [
          'Vastustaja kulkee seinän viertä, ja sinä olet edellä. Sulje sen kaista nyt.',
          'Käänny ylös sen kaistan poikki, kun ruumiisi peittää sen sivun.',
        ],
        [
          'Se ei pääse minnekään. Käänny poispäin ja anna sen törmätä.',
          'Edessä on seinä. Käänny oikealle, avoimeen tilaan.',
        ],
      ],
      end: 'Seinä tekee puolet työstä. Älä siis kulje seinän viertä, kun vastustaja on rinnallasi.',
    },
  ],
}
