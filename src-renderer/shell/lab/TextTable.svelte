<!-- A table of figures, with a name in one of its columns. A wide one scrolls sideways. -->
<script lang="ts">
  interface Cell {
    text: string
    title?: string
    tone?: 'good' | 'bad'
  }

  interface Props {
    title: string
    heading: readonly string[]
    /** The second cell of each is the name. */
    rows: readonly (readonly Cell[])[]
    note: string
    isDense?: boolean
  }

  const { title, heading, rows, note, isDense }: Props = $props()
</script>

<section class="card whole stack tight">
  <h3>{title}</h3>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it must scroll by keyboard) -->
  <div role="group" aria-label={title} tabindex="0">
    <table class={['data-table', { isDense }]} aria-label={title}>
      <thead>
        <tr>
          {#each heading as text, column (column)}
            {#if text}<th class={{ figure: column > 1 }}>{text}</th>{:else}<td></td>{/if}
          {/each}
        </tr>
      </thead>
      <tbody>
        {#each rows as [place, name, ...cells], row (row)}
          <tr>
            <td class="muted">{place.text}</td>
            <th scope="row" title={name.text}><bdi>{name.text}</bdi></th>
            {#each cells as { text, title, tone }, column (column)}<td class={['figure', tone]} {title}>
                {text}
              </td>{/each}
          </tr>
        {/each}
      </tbody>
    </table>
  </div>
  <p class="muted">{note}</p>
</section>

<style>
  section {
    min-width: 0;
  }

  div {
    overflow-x: auto;
  }

  table {
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }

  table tbody th {
    position: sticky;
    left: 0;
    max-width: 11rem;
    overflow: hidden;
    background: var(--surface);
    font-weight: 500;
    text-overflow: ellipsis;
  }

  .isDense {
    font-size: 0.75rem;
  }

  .isDense :is(th, td) {
    padding: 0.2rem 0.25rem;
  }

  .good {
    background: var(--good-soft);
  }

  .bad {
    background: var(--bad-soft);
  }

  p {
    font-size: 0.8rem;
  }
</style>
