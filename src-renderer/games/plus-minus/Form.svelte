<script lang="ts">
  import { CODE_FIELDS } from '@core/code-game/rules'
  import { plusMinus, type PlusMinus } from '@core/games/plus-minus/rules'
  import { profile, t } from '../../state/profile.svelte'
  import NumberField from '../../ui/NumberField.svelte'
  import OptionFields from '../../ui/OptionFields.svelte'
  import ModeFields from '../code-game/ModeFields.svelte'
  import type { FormProps } from '../contract'

  const { setup, onchange }: FormProps<PlusMinus> = $props()
  const { options, seats } = $derived(setup)

  // The setting is shared with Mastermind, where without repeats it cannot pass the number of colours.
  const { min, max } = CODE_FIELDS.positions
  const most = $derived(profile.settings.repeats ? max : Math.min(max, profile.settings.colours))
</script>

<ModeFields
  mode={options.mode}
  {seats}
  onchange={(mode, seats) => onchange({ options: { ...options, mode }, seats })}
/>
<NumberField
  label={t.games['plus-minus'].options.positions.label}
  help={most < max ? t.games.mastermind.tooFewColours : undefined}
  value={options.positions}
  {min}
  max={most}
  onchange={(positions) => onchange({ options: { ...options, positions }, seats })}
/>
<OptionFields
  game={plusMinus}
  {options}
  names={['attempts', 'cheating']}
  onchange={(options) => onchange({ options, seats })}
/>
