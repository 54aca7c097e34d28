import type * as english from '../en/shell'
import { number, plural } from './formats'

export const commands: typeof english.commands = {
  home: 'Início',
  daily: 'Hoje',
  practice: 'Enigmas e treino',
  path: 'Sua trilha…',
  host: 'Abrir uma mesa',
  players: 'Jogadores…',
  history: 'Histórico',
  lab: 'Laboratório',
  settings: 'Configurações',
  help: 'Regras e teclas',
  newGame: 'Nova partida',
  options: 'Nova partida com opções…',
  undo: 'Desfazer',
  redo: 'Refazer',
  hint: 'Dica',
  review: 'Análise',
  copyCode: 'Copiar código da partida',
  pasteCode: 'Jogar com um código…',
  open: 'Abrir…',
  importSettings: 'Importar configurações…',
  exportSettings: 'Exportar configurações…',
  importHistory: 'Importar histórico…',
  exportHistory: 'Exportar histórico…',
  zoomIn: 'Aumentar zoom',
  zoomOut: 'Diminuir zoom',
  zoomReset: 'Tamanho real',
  sound: 'Som',
  developerMode: 'Modo de desenvolvedor',
  about: 'Sobre o Parlour',
}

export const menu: typeof english.menu = {
  file: '&Arquivo',
  edit: '&Editar',
  game: '&Jogo',
  view: 'E&xibir',
  help: 'Aj&uda',
  window: 'Janela',
  quit: 'Sair',
  hide: 'Ocultar Parlour',
  hideOthers: 'Ocultar outros',
  showAll: 'Mostrar tudo',
  closeWindow: 'Fechar janela',
  undoTyping: 'Desfazer digitação',
  redoTyping: 'Refazer digitação',
  cut: 'Recortar',
  copy: 'Copiar',
  paste: 'Colar',
  selectAll: 'Selecionar tudo',
  fullScreen: 'Tela cheia',
  developerTools: 'Ferramentas do desenvolvedor',
  version: (version) => `Versão ${version}`,
  trademarks: 'Mastermind e Uno são marcas de seus respectivos proprietários.',
  settingsFiles: 'Configurações',
  historyFiles: 'Histórico do Parlour',
  matchFiles: 'Partida salva',
  logFiles: (game) => `Registro de ${game}`,
  allFiles: 'Todos os arquivos',
}

export const shell: typeof english.shell = {
  tagline: 'Jogos clássicos, adversários honestos e um treinador.',
  games: 'Jogos',
  keysNow: 'Teclas disponíveis agora',
  announcements: 'Anúncios',
  close: 'Fechar',
  cancel: 'Cancelar',
  back: 'Voltar',
  dismiss: 'Dispensar',
  less: (label) => `${label}: diminuir`,
  more: (label) => `${label}: aumentar`,
  range: (min, max) => `Digite um número inteiro de ${number(min)} a ${number(max)}.`,
  advanced: 'Avançado',
  inProgress: 'Em andamento',
  screenFailed: 'Ocorreu uma falha nesta tela. Suas partidas estão salvas.',
  tryAgain: 'Tentar de novo',
  keys: {
    Enter: 'Enter',
    Space: 'Espaço',
    Backspace: 'Backspace',
    Escape: 'Esc',
    Ctrl: 'Ctrl',
    Shift: 'Shift',
    Home: 'Home',
    End: 'End',
  },
  help: {
    rules: 'Regras',
    keys: 'Teclas',
    everywhere: 'Em qualquer tela',
    opponents: 'Jogadores do computador',
    move: 'Mover',
    chooseGame: 'Escolher um jogo',
    about:
      'Escolha um jogo e comece; toda jogada fica salva. Peça ao treinador uma dica a qualquer momento e uma análise no final.',
  },
}

export const table: typeof english.table = {
  you: 'Você',
  player: (ordinal) => `Jogador ${ordinal}`,
  board: 'Tabuleiro',
  sidePanel: 'Treinador e registro',
  newGame: 'Nova partida',
  options: 'Opções',
  start: 'Começar',
  resume: 'Continuar',
  preset: 'Regras',
  custom: 'Próprias',
  ownPreset: {
    name: 'Guardar estas regras como',
    keep: 'Guardar',
    forget: 'Apagar estas regras',
    taken: 'Esse nome já está em uso.',
    full: 'Não há mais espaço. Apague alguma antes.',
  },
  opponents: 'Adversários',
  players: 'Jogadores',
  addPlayer: 'Adicionar jogador',
  removePlayer: (ordinal) => `Remover o jogador ${ordinal}`,
  abandons: 'A partida em andamento será guardada como abandonada.',
  log: 'Registro',
  emptyLog: 'As jogadas aparecerão aqui.',
  results: { win: 'Você venceu', loss: 'Você perdeu', draw: 'Empate' },
  winner: (name) => `${name} venceu`,
  gameOver: 'Fim de jogo',
  assisted: 'Com ajuda: esta partida não vale recorde.',
  newRecord: 'Novo recorde!',
  undone: 'Jogada desfeita.',
  redone: 'Jogada refeita.',
  started: 'Começou uma nova partida.',
  replaced: (undoKey) => `Nova partida. ${undoKey} traz a anterior de volta.`,
  restored: 'A partida anterior está de volta.',
  cutShort: (moves) =>
    `Uma partida pode ter no máximo ${number(moves)} jogadas, então esta termina aqui. Ela fica registrada como abandonada.`,
  computerFailed: (reason) => `O computador não conseguiu jogar. ${reason}`,
  developer: {
    exposed: 'O modo de desenvolvedor mostrou o que é oculto nesta partida.',
    badge: 'Desenvolvedor',
    seed: (seed) => `Semente ${seed}`,
    thought: (name, milliseconds, reason) => `${name}, ${number(milliseconds, 1)} ms: ${reason}`,
  },
  code: {
    title: 'Jogar com um código',
    label: 'Código da partida',
    help: 'Com um código, você joga a mesma partida que um amigo jogou.',
    play: 'Jogar',
    copy: 'Copiar código',
    copied: (code) => `Código da partida copiado: ${code}.`,
    empty: 'Cole ou digite o código de uma partida.',
    tooLong: 'Isso é longo demais para ser um código de partida.',
    mistyped: 'Há um erro nesse código. Confira cada caractere.',
    newer: 'Esse código vem de uma versão mais nova do Parlour.',
  },
}

export const settings: typeof english.settings = {
  codeGames: 'Mastermind e Mais/Menos',
  inOptions:
    'Tamanhos e regras ficam nas opções de cada jogo. Um arquivo params.properties os leva para outro computador.',
  fromFile: (file) => `Nesta execução, estes valores vêm de ${file}, e as alterações não são guardadas.`,
  look: 'Aparência e som',
  theme: 'Tema',
  themes: { system: 'Sistema', light: 'Claro', dark: 'Escuro' },
  language: 'Idioma',
  speed: 'Ritmo do computador',
  speeds: { instant: 'Imediato', quick: 'Rápido', steady: 'Calmo', slow: 'Lento' },
  pace: 'Vez do computador (ms)',
  paceHelp: 'Quanto tempo o computador parece pensar.',
  sound: 'Som',
  fourColourSuits: 'Naipes em quatro cores',
  developerMode: 'Modo de desenvolvedor',
  developerHelp: 'Mostra senhas, mãos e os motivos do computador. As partidas contam como “com ajuda”.',
  restore: 'Restaurar padrões',
}

export const notices: typeof english.notices = {
  label: 'Avisos',
  unexpected: (detail) => `Algo deu errado: ${detail}`,
  badNumber: (key, found, min, max, used) =>
    `${key} é “${found}”, e não um número inteiro de ${min} a ${max}; usando ${used}.`,
  badSwitch: (key, found, used) => `${key} é “${found}”, e não true ou false; usando ${used}.`,
  unknownKey: (key) => `A chave “${key}” não é uma configuração e foi ignorada.`,
  noKnownKeys: (first, keys) =>
    `Nem “${first}” nem as outras chaves do arquivo são configurações. As configurações são ${keys.join(', ')}.`,
  tooFewColours: (colours, positions) =>
    `Sem repetições, ${colours.key} (${colours.found}) não pode ser menor que ${positions.key} (${positions.found}); usando ${colours.used} e ${positions.used}.`,
  configCreated: (file) => `O arquivo ${file} não existia e foi criado com os valores padrão.`,
  defaultsApply: (reason) => `${reason} Valem os valores padrão.`,
  noSettingsIn: (file) => `${file} não contém nenhuma configuração do Parlour. Nada foi alterado.`,
  settingsImported: (file) => `Configurações importadas de ${file}.`,
  saved: (file) => `Arquivo salvo: ${file}.`,
  settingsFile: {
    restored: (keptAs) =>
      `O arquivo de configurações estava danificado, por isso o backup está em uso. O arquivo danificado foi guardado como ${keptAs}.`,
    reset: (keptAs) =>
      `O arquivo de configurações estava danificado, por isso valem os valores padrão. Ele foi guardado como ${keptAs}.`,
    missing: 'O arquivo de configurações tinha sumido, então a cópia de segurança está em uso.',
    newer:
      'As configurações vêm de uma versão mais nova do Parlour. Elas ficam como estão, e as alterações só valem até você sair.',
  },
  playersFile: {
    restored: (keptAs) =>
      `A lista de jogadores estava danificada, por isso o backup está em uso. O arquivo danificado foi guardado como ${keptAs}.`,
    reset: (keptAs) =>
      `A lista de jogadores estava danificada, por isso é refeita a partir do histórico. Ela foi guardada como ${keptAs}.`,
    missing: 'A lista de jogadores tinha sumido, então a cópia de segurança está em uso.',
    newer:
      'A lista de jogadores vem de uma versão mais nova do Parlour. Ela fica como está, e as alterações só valem até você sair.',
  },
  memorySetAside: (keptAs) =>
    `Um arquivo de escolhas lembradas estava danificado ou é de uma versão mais nova. Ele foi guardado como ${keptAs}.`,
  waitsForDisk: 'O Parlour não consegue gravar na sua pasta agora. Tente de novo quando for possível salvar.',
  tooManyPeople: (file, most) =>
    `${file} tem as partidas de mais de ${number(most)} pessoas, que é o limite.`,
  saveDamaged: (game, keptAs) =>
    `A partida salva de ${game} estava danificada. Ela foi guardada como ${keptAs}.`,
  saveNewer: (game, keptAs) =>
    `A partida salva de ${game} vem de uma versão mais nova do Parlour. Ela foi guardada como ${keptAs}.`,
  saveBack: (game) => `Uma partida de ${game} que tinha sido guardada à parte está de volta.`,
  saveBackFirst: (game) =>
    `Uma partida de ${game} que tinha sido guardada à parte está de volta. Quando ela acabar, a que você começou nesse meio-tempo volta ao abrir o Parlour.`,
  historyRepaired: (games, keptAs) =>
    `O histórico estava danificado e foi reconstruído com ${plural(games, '# partida', '# partidas')}. O arquivo danificado foi guardado como ${keptAs}.`,
  historyRestored: (games) =>
    `O histórico tinha sumido, então a cópia de segurança está em uso, com ${plural(games, '# partida', '# partidas')}.`,
  historyUnchecked: (reason) =>
    `Não foi possível verificar e reparar o histórico. ${reason} Haverá nova tentativa ao abrir o Parlour de novo.`,
  historyNewer: (games) =>
    plural(
      games,
      '# partida do histórico exige uma versão mais nova do Parlour. Ela continua guardada, mas não é exibida.',
      '# partidas do histórico exigem uma versão mais nova do Parlour. Elas continuam guardadas, mas não são exibidas.',
    ),
  historyImported: (added, known, unreadable) =>
    `Histórico importado. Partidas novas: ${number(added)}. Já existentes: ${number(known)}. Danificadas ou de uma versão mais nova: ${number(unreadable)}.`,
  importing: (share) => `Importando o histórico… ${share}`,
  exporting: (share) => `Exportando o histórico… ${share}`,
  exportCutOff: (file, found, promised) =>
    `${file} está cortado: contém ${number(found)} das ${number(promised)} partidas exportadas.`,
  insideProfile: (file) =>
    `${file} fica na pasta do próprio Parlour, onde poderia apagar suas partidas. Escolha outra pasta.`,
  unknownKind: (file) => `O Parlour não consegue abrir ${file}. Ele abre estes tipos de arquivo:`,
  notHistory: (file) => `${file} não é um histórico do Parlour.`,
  fileNewer: (file) => `${file} vem de uma versão mais nova do Parlour.`,
  entryDamaged:
    'As jogadas dessa partida estão danificadas, por isso não é possível revê-la. O resultado continua valendo.',
  cannotSave: (reason) =>
    `${reason} Você pode continuar jogando. O Parlour vai tentar de novo, mas o que não for salvo se perde ao sair.`,
  savedAgain: 'O salvamento voltou a funcionar, e nada se perdeu.',
  workerDied: 'Um processo auxiliar parou duas vezes na mesma tarefa.',
  cancelled: 'Cancelado.',
  recovered: 'A janela parou e foi reaberta. Suas partidas estão como você as deixou.',
}

export const files: typeof english.files = {
  cannotRead: (file, reason) => `Não foi possível ler ${file}: ${reason}.`,
  cannotWrite: (file, reason) => `Não foi possível gravar ${file}: ${reason}.`,
  reasons: {
    ENOENT: 'arquivo ou pasta inexistente',
    ENOTDIR: 'parte do caminho não é uma pasta',
    EISDIR: 'é uma pasta',
    EACCES: 'permissão negada',
    EROFS: 'o disco é somente leitura',
    ENOSPC: 'o disco está cheio',
  },
  standardInput: 'entrada padrão',
  tooLarge: (file, megabytes) => `${file} ultrapassa o limite de ${number(megabytes, 2)} MB.`,
  notText: (file) => `${file} não é um arquivo de texto.`,
  lineTooLong: (limit) => `A linha tem mais de ${number(limit)} caracteres.`,
  atLine: (file, line, problem) => `${file}, linha ${line}: ${problem}`,
}
