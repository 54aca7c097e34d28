import type { LessonWords } from '@core/contract/lesson'

export const words: LessonWords = {
  first: [
    {
      steps: [
        [
          'Neljä nappulaa on piilossa, ja sinun pitää selvittää ne. Arvaa 1122: näppäile se tai napsauta värejä ja paina Enter.',
          'Arvaa nyt aluksi 1122.',
        ],
        [
          'Rivin viereen tulevat tapit ovat arvauksen palaute. Nyt niitä ei tullut, joten salakoodissa ei ole värejä 1 ja 2. Kokeile nyt 3333.',
          'Yksivärinen rivi kertoo sen värin määrän. Arvaa 3333.',
        ],
        [
          'Musta tappi tarkoittaa nappulaa oikeassa paikassa. Väriä 3 on siis kaksi: värit voivat toistua. Kokeile 3344.',
          'Arvaa 3344, niin näet, onko mukana myös väri 4.',
        ],
        [
          'Valkoinen tappi tarkoittaa oikeaa väriä väärässä paikassa. Tapit eivät kerro, mistä nappulasta on kyse, joten siirrä muutamaa: 4334.',
          'Arvaa 4334, niin kokeilet muita paikkoja.',
        ],
        [
          'Neljä valkoista tappia: kaikki värit ovat oikein ja kaikki paikat väärin. Mikä on salakoodi?',
          'Missä viimeisellä rivillä on 4, siinä salakoodissa on 3, ja päinvastoin.',
        ],
      ],
      end: 'Löysit sen. Jokainen arvaus on kysymys, ja tapit ovat vastaus.',
    },
  ],
  easy: [
    {
      steps: [
        ['Tässä jokainen nappula saa oman tappinsa. Arvaa 1234.', 'Arvaa nyt aluksi 1234.'],
        [
          'Musta on oikea paikka, valkoinen väärä paikka, ja ilman tappia väriä ei ole. Tee arvaus, joka sopii näihin.',
          'Pidä 3 paikallaan, siirrä sekä 1 että 2 ja jätä 4 pois.',
        ],
      ],
      end: 'Pidä mustat, siirrä valkoiset ja kokeile muiden tilalle uusia värejä.',
    },
  ],
  reading: [
    {
      steps: [
        [
          'Tämä rivi ei saanut mitään, ja se kertoo paljon. Tee arvaus, joka voisi olla salakoodi.',
          'Salakoodissa ei ole värejä 1, 2, 3 eikä 4. Jäljellä ovat vain 5 ja 6.',
        ],
      ],
      end: 'Koodeja oli 1\u00a0296, ja yhden tyhjän rivin jälkeen niitä on 16.',
    },
    {
      steps: [
        [
          'Kun mustaa tappia ei ole, mikään nappula ei ole paikallaan. Tähän riviin sopii vain yksi koodi.',
          'Värejä 1 ja 2 on kumpaakin kaksi, eikä mikään niistä ole siinä, missä oli.',
        ],
      ],
      end: 'Rivi ilman mustaa tappia sulkee joka paikasta pois yhden värin.',
    },
  ],
  counting: [
    {
      steps: [
        [
          'Laske tapit yhteen: nämä kaksi riviä selittävät kaikki neljä nappulaa. Arvaa ilman värejä, jotka eivät voi olla mukana.',
          'Kaksi nappulaa on väriä 1 tai 2 ja kaksi väriä 3 tai 4. Väreille 5 ja 6 ei jää tilaa.',
        ],
      ],
      end: 'Suljit pois kaksi väriä kokeilematta niitä.',
    },
    {
      steps: [
        [
          'Laske jokainen väri ja päättele viimeinen nappula. Arvaa oikeat neljä missä tahansa järjestyksessä.',
          'Väriä 1 on yksi ja väriä 2 kaksi. Viimeinen nappula ei ole 3, 4 eikä 6.',
        ],
      ],
      end: 'Ensin värit, sitten paikat.',
    },
  ],
  comparing: [
    {
      steps: [
        [
          'Riveillä on yhden nappulan ero, ja jälkimmäinen sai mustan tapin lisää. Arvaa niin, että se nappula on paikallaan.',
          'Vain viimeinen nappula vaihtui, joten uusi musta tappi on värin 5, viimeisellä paikalla.',
        ],
      ],
      end: 'Kun muutat yhtä asiaa, tapit kertovat juuri siitä.',
    },
    {
      steps: [
        [
          'Tässä yksi nappula vaihtui ja musta tappi katosi. Palauta oikea nappula paikalleen.',
          'Musta tappi lähti värin 1 mukana, joten salakoodin alussa on 1.',
        ],
      ],
      end: 'Kadonnut tappi kertoo yhtä paljon kuin uusi.',
    },
  ],
  placing: [
    {
      steps: [
        [
          'Värejä 5 ja 6 ei ole, joten jokainen valkoinen tappi on värin 1. Arvaa niin, että 1 on paikallaan.',
          'Väri 1 ei ole ensimmäisenä, toisena eikä kolmantena.',
        ],
      ],
      end: 'Kun suljet pois kolme paikkaa, neljäs on varma.',
    },
    {
      steps: [
        [
          'Värit ovat 1, 2, 3 ja 4, eikä mikään ole vielä ollut paikallaan. Selvitä salakoodi.',
          'Etsi joka sarakkeesta se ainoa väri, jota siinä ei ole kokeiltu.',
        ],
      ],
      end: 'Käy jokainen sarake läpi: se, mikä jää, on oikein.',
    },
  ],
  supposing: [
    {
      steps: [
        [
          'Ensimmäinen rivi jättää koodit 5656, 5665, 6556 ja 6565. Oleta kukin vuorollaan salakoodiksi: mikä antaa muille riveille niiden tapit?',
          'Rivi 2 vaatii värin 5 ensimmäiselle paikalle, ja rivi 3 kieltää sen kolmannelta.',
        ],
      ],
      end: 'Kun mikään ei seuraa suoraan, oleta ja etsi ristiriitaa.',
    },
    {
      steps: [
        [
          'Kaksi ensimmäistä riviä jättävät koodit 2134, 3214 ja 4231. Kokeile kutakin kolmanteen.',
          'Rivi 3 saisi koodista 2134 kaksi mustaa tappia ja koodista 4231 kaksi valkoista.',
        ],
      ],
      end: 'Vertaa arvausta jokaiseen riviin ennen kuin pelaat sen.',
    },
  ],
  maker: [
    {
      steps: [
        [
          'Nyt salakoodi on sinun ja tietokone arvaa. Aseta 1123 ja paina Enter.',
          'Aseta tällä oppitunnilla 1123.',
        ],
        [
          'Arvioi sen arvaus: montako nappulaa on kohdallaan ja montako muualla? Anna molemmat luvut ja paina Enter.',
          'Sen 1 on oikeassa paikassa, eikä sinulla ole värejä 4, 5 ja 6. Siis 1 kohdallaan ja 0 muualla.',
        ],
        [
          'Arvioi tämä. Laske ensin kohdallaan olevat ja sitten muut.',
          'Sen 1 on kohdallaan, ja sen 3 kuuluu muualle. Siis 1 ja 1.',
        ],
        ['Se löysi salakoodisi. Kerro se.', 'Kaikki neljä nappulaa ovat kohdallaan: 4 ja 0.'],
      ],
      end: 'Mitä useamman arvauksen koodisi kestää, sitä parempi tuloksesi on.',
    },
  ],
  duel: [
    {
      steps: [
        [
          'Kaksintaistelussa kumpikin selvittää toisen salakoodia. Aseta ensin omasi: 2546.',
          'Aseta tällä oppitunnilla 2546.',
        ],
        ['Arvaatte vuorotellen, ja peli arvioi molemmat. Arvaa 3344.', 'Arvaa nyt aluksi 3344.'],
        [
          'Neljä valkoista tappia: oikeat värit, kaikki väärissä paikoissa. Vie loppuun.',
          'Vaihda värien 3 ja 4 paikat.',
        ],
      ],
      end: 'Ehdit ensin. Vastustaja saa aina viimeisen arvauksen, ja jos se osuu, tulee tasapeli.',
    },
  ],
}
