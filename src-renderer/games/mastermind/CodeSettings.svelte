<!-- The settings of a code, with limits that follow each other so that no impossible game can be asked for. -->
<script lang="ts">
  import { mastermindWords } from '@core/games/mastermind/messages'
  import { MASTERMIND_FIELDS, type MastermindOptions } from '@core/games/mastermind/rules'
  import { codeWords } from '@core/games/shared/code-game/messages'
  import { t } from '../../state/profile.svelte'
  import Advanced from '../../ui/Advanced.svelte'
  import NumberField from '../../ui/NumberField.svelte'
  import Switch from '../../ui/Switch.svelte'

  interface Props {
    values: MastermindOptions
    onchange: (change: Partial<MastermindOptions>) => void
  }

  const { values, onchange }: Props = $props()
  const words = $derived(mastermindWords(t).options)
  const { positions, colours, repeats } = $derived(values)
</script>

{#snippet number(
  name: 'positions' | 'colours' | 'attempts' | 'maxRandomDraws',
  { floor = 0, ceiling = Infinity } = {},
)}
  {const { min, max } = $derived(MASTERMIND_FIELDS[name])}
  <NumberField
    {...words[name]}
    value={values[name]}
    min={Math.max(min, floor)}
    max={Math.min(max, ceiling)}
    onchange={(value) => onchange({ [name]: value })}
  />
{/snippet}

{@render number('positions', repeats ? {} : { ceiling: colours })}
{@render number('colours', repeats ? {} : { floor: positions })}
{@render number('attempts')}
<Switch
  label={words.repeats.label}
  help={colours < positions ? codeWords(t).tooFewColours : words.repeats.help}
  value={repeats}
  disabled={colours < positions}
  onchange={(value) => onchange({ repeats: value })}
/>
{#if values.mode === 'maker'}
  <Switch {...words.cheating} value={values.cheating} onchange={(cheating) => onchange({ cheating })} />
{/if}
{#if !repeats}<Advanced>{@render number('maxRandomDraws')}</Advanced>{/if}
