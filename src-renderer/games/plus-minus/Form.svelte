<script lang="ts">
  import { plusMinus, type PlusMinus } from '@core/games/plus-minus/rules'
  import OptionFields from '../../ui/OptionFields.svelte'
  import ModeFields from '../code-game/ModeFields.svelte'
  import type { FormProps } from '../contract'

  const { setup, onchange }: FormProps<PlusMinus> = $props()
  const { options, seats } = $derived(setup)
</script>

<ModeFields
  mode={options.mode}
  {seats}
  onchange={(mode, seats) => onchange({ options: { ...options, mode }, seats })}
/>
<OptionFields
  game={plusMinus}
  {options}
  names={['positions', 'attempts', 'cheating']}
  onchange={(options) => onchange({ options, seats })}
/>
