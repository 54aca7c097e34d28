/** What the Bots page has open. It outlives the page, so that a replay leads back to the same place. */
import { isBotName } from '@core/api/bots'
import type { FileEntrant } from '@core/contract/entrant'
import type { GameId } from '@core/games'
import { bots } from '../../state/bots.svelte'
import { listen, request } from '../../state/bridge'
import { notify } from '../../state/notices.svelte'
import { t } from '../../state/profile.svelte'
import { lab } from '../lab/lab.svelte'
import { go, navigation } from '../navigation.svelte'
import { Draft } from './draft.svelte'

class OpenBot {
  draft = $state.raw<Draft>()
  /** A bot that waits for its name and its game. A new one has no source yet. */
  adding = $state.raw<{ name: string; source?: string }>()

  open(game: GameId, name: string | undefined): void {
    this.draft?.stop()
    this.draft = name === undefined ? undefined : new Draft(game, name, lab.offerOf(game).players[0])
  }

  /** Opens another bot if this one has gone. */
  follow(game: GameId, files: readonly FileEntrant[]): void {
    const { draft } = this
    if (draft?.game !== game || !files.some(({ name }) => name === draft.name))
      this.open(game, files.at(0)?.name)
  }

  async add(game: GameId, wanted: { name: string; source?: string }): Promise<void> {
    const name = await request('bots:add', { game, name: wanted.name, source: wanted.source })
    await bots.load(game)
    lab.choose(game)
    this.open(game, name)
    this.adding = undefined
    if (wanted.source !== undefined) notify(t.bots.added(name))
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
      return this.add(lab.game, bot)
    if ('game' in screen) lab.choose(screen.game)
    lab.tab = 'bots'
    await go({ name: 'lab' })
    this.adding = bot
  }
}

export const openBot = new OpenBot()

listen('bots-changed', () => openBot.draft?.readVersions())
