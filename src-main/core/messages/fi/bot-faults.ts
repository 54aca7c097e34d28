import type * as english from '../en/bot-faults'

export const botFaults: typeof english.botFaults = {
  of: (bot, cause) => `${bot}: ${cause}`,
  atLine: (bot, line, cause) => `${bot}, rivi ${line}: ${cause}`,
  causes: {
    unreadable: (detail) => `sitä ei voi lukea. ${detail}`,
    import: (detail) =>
      `se tuo moduulin ${detail}, joka ei ole sen omassa kansiossa oleva .js-, .ts- tai .json-tiedosto.`,
    syntax: (detail) => `koodia ei voi lukea (${detail}).`,
    'no-function': () => 'tiedostossa on oltava ”export default function choose(…)”.',
    exception: (detail) => `se heitti poikkeuksen ${detail}`,
    'not-a-move': (detail) => `se vastasi ${detail}, mikä ei ole tämän pelin siirto.`,
    illegal: (detail) => `se pelasi ${detail}, mikä ei ole tässä sallittua.`,
    budget: () => 'se käytti yhden siirron laskenta-ajan loppuun. Onko koodissa ikuinen silmukka?',
    memory: () => 'se käytti liikaa muistia.',
    recursion: () =>
      'sisäkkäisiä kutsuja oli liikaa: raja on noin 1\u00a0500–2\u00a0000. Käytä silmukkaa ja listaa.',
    output: () => 'se tulosti liikaa yhden siirron aikana.',
    unasked: (detail) => `se tulosti enemmän rivejä kuin pyydettiin, esimerkiksi ${detail}`,
    unsent: (detail) => `sen vastaus ${detail} ei tullut ajoissa kokonaisena rivinä.`,
    'slow-start': (detail) => `se ei vastannut ${detail} millisekunnissa käynnistyksestä.`,
    silence: (detail) => `se ei vastannut ${detail} millisekunnissa.`,
    exit: (detail) => `sen ohjelma päättyi (${detail}) vastaamatta.`,
    stalled: () => 'se kiersi kehää pääsemättä mihinkään.',
  },
  gone: (bot) => `Bottia ${bot} ei enää ole.`,
  takesOver: (computer) => `${computer} jatkaa sen paikalla.`,
}
