<script lang="ts">
  import { seatsFor } from '@core/code-game/rules'
  import { MODES, type Mode } from '@core/code-game/types'
  import { PERSON } from '@core/game'
  import { t } from '../../state/profile.svelte'
  import Choice from '../../ui/Choice.svelte'

  interface Props {
    mode: Mode
    seats: string[]
    onchange: (mode: Mode, seats: string[]) => void
  }

  const { mode, seats, onchange }: Props = $props()
  const { label, values } = $derived(t.games.mastermind.options.mode)
</script>

<Choice
  {label}
  help={t.codeGames.modeHelp[mode]}
  value={mode}
  choices={MODES.map((value) => ({ value, label: values[value] }))}
  onchange={(chosen) => onchange(chosen, [PERSON, seats[1] ?? 'expert'].slice(0, seatsFor(chosen)))}
/>
