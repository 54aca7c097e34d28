<script lang="ts">
  import { pokerWords } from '@core/games/poker/messages'
  import { poker } from '@core/games/poker/rules'
  import { matchLength } from '@core/games/poker/rules/stakes'
  import type { Poker, PokerOptions } from '@core/games/poker/rules/types'
  import { t } from '../../state/profile.svelte'
  import OptionFields from '../../ui/OptionFields.svelte'
  import type { FormProps } from '../contract'
  import Rivals from './Rivals.svelte'
  import UsualAmounts from './UsualAmounts.svelte'

  const { setup, onchange }: FormProps<Poker> = $props()
  const { options, seats } = $derived(setup)
  const names = $derived([
    'mode',
    ...(options.mode === 'limit' ? ['knockout'] : []),
    ...(matchLength(options) === undefined ? [] : ['hands']),
  ])

  const setOptions = (options: PokerOptions): void => onchange({ options, seats })
</script>

<OptionFields game={poker} {options} {names} onchange={setOptions} />
{#if options.mode === 'limit'}
  <UsualAmounts
    label={pokerWords(t).options.stack.label}
    value={options.stack}
    usual={[50, 100, 200, 500]}
    onchange={(stack) => setOptions({ ...options, stack })}
  />
  <OptionFields game={poker} {options} names={['blinds']} onchange={setOptions} />
{/if}
<Rivals game="poker" {seats} onchange={(seats) => onchange({ options, seats })} />
