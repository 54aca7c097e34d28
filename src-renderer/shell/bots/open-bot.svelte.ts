/** What the Bots page has open. It outlives the page, so that a replay leads back to the same place. */
import { isBotName } from '@core/api/bots'
import type { BotCode, FileEntrant } from '@core/contract/entrant'
import type { GameId } from '@core/games'
import { bots } from '../../state/bots.svelte'
import { listen, request } from '../../state/bridge'
import { notify } from '../../state/notices.svelte'
import { t } from '../../state/profile.svelte'
import { lab } from '../lab/lab.svelte'
import { go, navigation } from '../navigation.svelte'
import { Draft } from './draft.svelte'
import { TestSetup } from './test-setup.svelte'

class OpenBot {
  draft = $state.raw<Draft>()
  /** A bot that waits for its name and its game. A new one has no code yet. */
  adding = $state.raw<{ name: string; code?: BotCode }>()

  private readonly setups: Partial<Record<GameId, TestSetup>> = {}

  /** One for all of a game's bots, so that they can be tried alike. */
  private setupOf(game: GameId): TestSetup {
    return (this.setups[game] ??= new TestSetup(lab.offerOf(game)))
  }

  open(game: GameId, name: string | undefined): void {
    this.draft?.stop()
    this.draft =
      name === undefined ? undefined : new Draft(game, name, lab.offerOf(game).players[0], this.setupOf(game))
  }

  /** Opens another bot if this one has gone. */
  follow(game: GameId, files: readonly FileEntrant[]): void {
    const { draft } = this
    if (draft?.game !== game || !files.some(({ name }) => name === draft.name))
      this.open(game, files.at(0)?.name)
  }

  async add(game: GameId, wanted: { name: string; code?: BotCode }): Promise<void> {
    const name = await request('bots:add', { game, ...wanted })
    await bots.load(game)
    lab.choose(game)
    this.open(game, name)
    this.adding = undefined
    if (wanted.code) notify(t.bots.added(name))
  }

  async remove(draft: Draft): Promise<void> {
    const { game, name } = draft
    await request('bots:remove', { game, name })
    await bots.load(game)
    notify(t.bots.removed(name))
  }

  /** A file that was dropped or opened. On the Bots page it is for the game shown; elsewhere the page asks. */
  async receive(bot: FileEntrant): Promise<void> {
    const { screen } = navigation
    await lab.load()
    if (screen.name === 'lab' && lab.tab === 'bots' && lab.game && isBotName(bot.name))
      return this.add(lab.game, { name: bot.name, code: bot })
    if ('game' in screen) lab.choose(screen.game)
    lab.tab = 'bots'
    await go({ name: 'lab' })
    this.adding = { name: bot.name, code: bot }
  }
}

export const openBot = new OpenBot()

listen('bots-changed', () => openBot.draft?.readVersions())
