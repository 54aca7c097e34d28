<script lang="ts">
  import { codeWords } from '@core/games/shared/code-game/messages'
  import { plusMinus, type PlusMinus } from '@core/games/plus-minus/rules'
  import { t } from '../../state/profile.svelte'
  import OptionFields from '../../ui/OptionFields.svelte'
  import ModeFields from '../shared/code-game/ModeFields.svelte'
  import SecretForFriend from '../shared/code-game/SecretForFriend.svelte'
  import OpponentChoice from '../shared/OpponentChoice.svelte'
  import type { FormProps } from '../contract'
  import { skin } from './skin'

  const { setup, onchange }: FormProps<PlusMinus> = $props()
  const { options, seats } = $derived(setup)
</script>

<ModeFields
  mode={options.mode}
  {seats}
  onchange={(mode, seats) => onchange({ options: { ...options, mode }, seats })}
/>
{#if seats.length > 1}
  <OpponentChoice
    game="plus-minus"
    {seats}
    label={codeWords(t).opponent}
    onchange={(name) => onchange({ options, seats: seats.with(1, name) })}
  />
{/if}
<OptionFields
  game={plusMinus}
  {options}
  names={['positions', 'attempts', ...(options.mode === 'maker' ? ['cheating'] : [])]}
  onchange={(options) => onchange({ options, seats })}
/>
<SecretForFriend {skin} {options} />
