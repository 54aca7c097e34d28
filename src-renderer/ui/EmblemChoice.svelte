<script lang="ts">
  import { EMBLEMS, type Emblem as EmblemName } from '@core/contract/emblems'
  import { t } from '../state/profile.svelte'
  import Emblem from './Emblem.svelte'

  interface Props {
    value: EmblemName
    taken?: readonly EmblemName[]
    onchange: (emblem: EmblemName) => void
  }

  const { value, taken = [], onchange }: Props = $props()
  const id = $props.id()
  /** The robot is the bots'. */
  const OFFERED = EMBLEMS.filter((emblem) => emblem !== 'robot')
</script>

<div role="radiogroup" aria-label={t.players.emblem}>
  {#each OFFERED as emblem (emblem)}
    <label>
      <Emblem {emblem} size="100%" />
      <input
        type="radio"
        class="over-label"
        name={id}
        aria-label={t.seats.emblems[emblem]}
        checked={emblem === value}
        disabled={emblem !== value && taken.includes(emblem)}
        onchange={() => onchange(emblem)}
      />
    </label>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(var(--emblem-columns, 12), 1fr);
    gap: 1%;
  }

  label {
    position: relative;
    padding: 9%;
    border-radius: 50%;
  }

  label:has(:disabled) {
    opacity: 0.25;
  }

  input:checked {
    border: 0.16rem solid var(--focus);
  }
</style>
