<!-- One of a few values: side by side where they are few and short, else in a list that drops down. -->
<script lang="ts" generics="Value extends string">
  import FormRow from './FormRow.svelte'

  interface Props {
    label: string
    help?: string
    value: Value
    choices: readonly { value: Value; label: string; disabled?: boolean }[]
    onchange: (value: Value) => void
  }

  const { label, help, value, choices, onchange }: Props = $props()

  const LETTERS_SIDE_BY_SIDE = 26
  const sideBySide = $derived(
    choices.length <= 4 && choices.map((choice) => choice.label).join('').length <= LETTERS_SIDE_BY_SIDE,
  )
</script>

<FormRow {label} {help}>
  {#snippet children(labelling)}
    {#if sideBySide}
      <div class="segments" role="radiogroup" {...labelling}>
        {#each choices as choice (choice.value)}
          <label>
            <input
              type="radio"
              class="over-label"
              name={labelling.id}
              checked={choice.value === value}
              disabled={choice.disabled}
              onchange={() => onchange(choice.value)}
            />
            {choice.label}
          </label>
        {/each}
      </div>
    {:else}
      <select class="text-input" {...labelling} bind:value={() => value, onchange}>
        {#each choices as choice (choice.value)}
          <option value={choice.value} disabled={choice.disabled}>{choice.label}</option>
        {/each}
      </select>
    {/if}
  {/snippet}
</FormRow>

<style>
  .segments {
    display: flex;
    flex-wrap: wrap;
    padding: 0.15rem;
    border-radius: var(--radius);
    background: var(--sunken);
  }

  label {
    position: relative;
    padding: 0.25rem 0.65rem;
    border-radius: calc(var(--radius) - 0.1rem);
    font-size: 0.92rem;
    font-weight: 500;
  }

  label:has(:checked) {
    background: var(--accent);
    color: var(--on-accent);
  }

  label:has(:disabled) {
    opacity: 0.42;
  }

  select {
    max-width: 100%;
  }
</style>
