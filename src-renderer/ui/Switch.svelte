<script lang="ts">
  import FormRow from './FormRow.svelte'

  interface Props {
    label: string
    help?: string
    value: boolean
    disabled?: boolean
    onchange: (value: boolean) => void
  }

  const { label, help, value, disabled, onchange }: Props = $props()
</script>

<FormRow {label} {help}>
  {#snippet children(labelling)}
    <input type="checkbox" role="switch" {...labelling} {disabled} bind:checked={() => value, onchange} />
  {/snippet}
</FormRow>

<style>
  input {
    flex: none;
    width: 2.5rem;
    height: 1.45rem;
    padding: 0.2rem;
    border: 1px solid var(--line-strong);
    border-radius: 1rem;
    appearance: none;
    background: var(--sunken);
    cursor: pointer;
  }

  input::before {
    display: block;
    height: 100%;
    aspect-ratio: 1;
    border-radius: 50%;
    background: var(--line-strong);
    content: '';
    transition: translate var(--place-ms);
    forced-color-adjust: none;
  }

  input:checked {
    border-color: var(--accent);
    background: var(--accent);
  }

  input:checked::before {
    background: var(--on-accent);
    translate: 1.05rem;
  }

  input:disabled {
    opacity: 0.42;
    cursor: default;
  }

  @media (forced-colors: active) {
    input::before,
    input:checked::before {
      background: CanvasText;
    }
  }
</style>
