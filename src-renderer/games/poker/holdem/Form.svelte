<script lang="ts">
  import { holdemWords } from '@core/games/poker/holdem/messages'
  import { holdem } from '@core/games/poker/holdem/rules'
  import { MOST_HANDS } from '@core/games/poker/holdem/rules/stakes'
  import type { Holdem, HoldemOptions } from '@core/games/poker/holdem/rules/types'
  import { t } from '../../../state/profile.svelte'
  import OptionFields from '../../../ui/OptionFields.svelte'
  import type { FormProps } from '../../contract'
  import Rivals from '../Rivals.svelte'
  import UsualAmounts from '../UsualAmounts.svelte'

  const { setup, onchange }: FormProps<Holdem> = $props()
  const { options, seats } = $derived(setup)
  const words = $derived(holdemWords(t))
  const setOptions = (options: HoldemOptions): void => onchange({ options, seats })
</script>

<OptionFields game={holdem} {options} names={['mode']} onchange={setOptions} />
<UsualAmounts
  label={words.options.stack.label}
  value={options.stack}
  usual={[250, 500, 1000, 2000]}
  onchange={(stack) => setOptions({ ...options, stack })}
/>
{#if options.mode === 'cash'}
  <UsualAmounts
    label={words.options.hands.label}
    value={options.hands}
    usual={[20, 50, 100, MOST_HANDS]}
    names={{ [MOST_HANDS]: words.noLimit }}
    onchange={(hands) => setOptions({ ...options, hands })}
  />
{/if}
<OptionFields
  game={holdem}
  {options}
  names={options.mode === 'cash' ? ['ante'] : ['blinds', 'ante']}
  onchange={setOptions}
/>
<Rivals game="holdem" {seats} onchange={(seats) => onchange({ options, seats })} />
