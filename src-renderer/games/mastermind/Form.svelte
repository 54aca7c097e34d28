<script lang="ts">
  import { countCodes } from '@core/games/mastermind/rules/pegs'
  import { KNUTH_LIMIT, type Mastermind, type MastermindOptions } from '@core/games/mastermind/rules'
  import { mastermindWords } from '@core/games/mastermind/messages'
  import { SIZE_NAMES, SIZES, sizeName, type SizeName } from '@core/games/mastermind/rules/sizes'
  import { codeWords } from '@core/games/shared/code-game/messages'
  import { t } from '../../state/profile.svelte'
  import Choice from '../../ui/Choice.svelte'
  import ModeFields from '../shared/code-game/ModeFields.svelte'
  import SecretForFriend from '../shared/code-game/SecretForFriend.svelte'
  import OpponentChoice from '../shared/OpponentChoice.svelte'
  import type { FormProps } from '../contract'
  import CodeSettings from './CodeSettings.svelte'
  import { skin } from './skin'

  const { setup, onchange }: FormProps<Mastermind> = $props()
  const { options, seats } = $derived(setup)
  const opponent = $derived(seats.at(1))

  const beyondKnuth = (size: MastermindOptions): boolean => countCodes(size) > KNUTH_LIMIT

  const CUSTOM = 'custom'
  const size = $derived(sizeName(options))

  function labelOf(name: SizeName): string {
    return `${mastermindWords(t).sizes[name]}, ${SIZES[name].positions} × ${SIZES[name].colours}`
  }

  function resize(change: Partial<MastermindOptions>): void {
    const changed = { ...options, ...change }
    changed.eachPeg &&= sizeName(changed) === 'easy'
    onchange({
      options: changed,
      seats: opponent === 'knuth' && beyondKnuth(changed) ? seats.with(1, 'expert') : seats,
    })
  }
</script>

<ModeFields
  mode={options.mode}
  {seats}
  onchange={(mode, seats) => onchange({ options: { ...options, mode, eachPeg: false }, seats })}
/>
{#if opponent}
  <OpponentChoice
    game="mastermind"
    {seats}
    label={codeWords(t).opponent}
    unavailable={beyondKnuth(options) ? ['knuth'] : []}
    onchange={(name) => onchange({ options, seats: seats.with(1, name) })}
  />
{/if}
<Choice
  label={mastermindWords(t).size}
  help={options.eachPeg ? mastermindWords(t).options.eachPeg.label : undefined}
  value={size ?? CUSTOM}
  choices={[
    ...SIZE_NAMES.map((value) => ({
      value,
      label: labelOf(value),
      disabled: value === 'easy' && seats.length > 1,
    })),
    ...(size ? [] : [{ value: CUSTOM, label: t.table.custom } as const]),
  ]}
  onchange={(name) => name !== CUSTOM && resize(SIZES[name])}
/>
<CodeSettings values={options} onchange={resize} />
<SecretForFriend {skin} {options} />
