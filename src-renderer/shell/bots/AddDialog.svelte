<script lang="ts">
  import { untrack } from 'svelte'
  import { isBotName } from '@core/api/bots'
  import type { BotCode } from '@core/contract/entrant'
  import { gameWords, type GameId } from '@core/games'
  import { messageOf } from '../../state/latest'
  import { t } from '../../state/profile.svelte'
  import Choice from '../../ui/Choice.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import FormRow from '../../ui/FormRow.svelte'
  import { lab } from '../lab/lab.svelte'
  import { openBot } from './open-bot.svelte'

  const props: { game: GameId; name: string; code?: BotCode; onadded: () => void } = $props()
  let game = $state(untrack(() => props.game))
  let name = $state(untrack(() => props.name))
  let problem = $state<string>()

  function add(): void {
    const bare = name.trim().replace(/\.[jt]s$/i, '')
    const { code, onadded } = props
    if (!isBotName(bare)) problem = t.bots.badName
    else openBot.add(game, { name: bare, code }).then(onadded, (error) => (problem = messageOf(error)))
  }
</script>

<Dialog
  title={props.code === undefined ? t.bots.createTitle : t.bots.addTitle}
  submitLabel={t.bots.add}
  onclose={() => (openBot.adding = undefined)}
  onsubmit={add}
>
  <FormRow label={t.bots.name} {problem}>
    {#snippet children(labelling)}
      <input
        class="text-input"
        {...labelling}
        bind:value={name}
        onfocus={({ currentTarget }) => currentTarget.select()}
      />
    {/snippet}
  </FormRow>
  <Choice
    label={t.bots.game}
    value={game}
    choices={lab.offers.map(({ game: value }) => ({ value, label: gameWords(t, value).name }))}
    onchange={(chosen) => (game = chosen)}
  />
</Dialog>
