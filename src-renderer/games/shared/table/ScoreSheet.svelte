<!-- A paper score sheet. While it `isFresh`, its lines are written in one after another. -->
<script lang="ts" module>
  import type { Nameplate } from '@core/seating/nameplates'

  export interface SheetRow {
    nameplate: Nameplate
    place?: number
    isWinner?: boolean
    /** One for each column. The last is the one that counts. */
    figures: readonly string[]
  }
</script>

<script lang="ts" generics="Row extends SheetRow">
  import type { Snippet } from 'svelte'
  import Emblem from '../../../ui/Emblem.svelte'

  interface Props {
    title: string
    columns: readonly string[]
    rows: readonly Row[]
    isFresh?: boolean
    /** A column after the names, of whatever was counted. */
    exhibit?: { title: string; show: Snippet<[Row]> }
  }

  const { title, columns, rows, isFresh, exhibit }: Props = $props()
</script>

<div class={['sheet', { isFresh }]} style:--rows={rows.length}>
  <table aria-label={title}>
    <thead>
      <tr>
        <th scope="col" class="title">{title}</th>
        {#if exhibit}<th scope="col" class="exhibit">{exhibit.title}</th>{/if}
        {#each columns as column (column)}<th scope="col">{column}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each rows as row, line (line)}
        <tr class={{ isWinner: row.isWinner }} style:--line={line}>
          <th scope="row">
            <span class="who">
              {#if row.place}<span class="place">{row.place}</span>{/if}
              <Emblem emblem={row.nameplate.emblem} size="1.4em" />
              <span class="name">{row.nameplate.name}</span>
            </span>
          </th>
          {#if exhibit}<td class="exhibit">{@render exhibit.show(row)}</td>{/if}
          {#each row.figures as figure, column (column)}<td><span class="figure">{figure}</span></td>{/each}
        </tr>
      {/each}
    </tbody>
  </table>
</div>

<style>
  .sheet {
    padding: 0.35em 0.6em 0.45em;
    border-top: 0.35em solid var(--card-back);
    border-radius: 0.25em;
    background: var(--card);
    box-shadow:
      0 0.12em 0 #d9d0bb,
      0 0.4em 1em #00000066;
    color: var(--card-ink);
  }

  table {
    width: 100%;
    border-collapse: collapse;
    line-height: 1.2;
  }

  th,
  td {
    padding: 0.12em 0.45em;
    font-weight: 450;
    text-align: right;
  }

  thead th {
    color: #585c61;
    font-size: max(0.8em, var(--least-text));
    vertical-align: bottom;
  }

  thead .title {
    color: inherit;
    font: 650 1em var(--title-font);
    text-align: left;
  }

  tbody tr {
    border-top: 1px solid #c5d5e2;
  }

  .exhibit {
    text-align: left;
  }

  .who {
    display: flex;
    gap: 0.4em;
    align-items: center;
  }

  .name {
    max-width: 7em;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .place {
    min-width: 1.1em;
  }

  .figure {
    display: inline-block;
    white-space: nowrap;
  }

  td:last-child,
  .isWinner th {
    font-weight: 700;
  }

  .isWinner {
    background: #fbe9b4;
  }

  .isFresh {
    animation: lay 260ms ease-out;
  }

  .isFresh .figure {
    animation: write 220ms calc(260ms + var(--line) * 700ms / var(--rows)) backwards;
  }

  @keyframes lay {
    from {
      opacity: 0;
      translate: 0 1em;
    }
  }

  @keyframes write {
    from {
      opacity: 0;
      scale: 1.8;
    }
  }

  :global(.phone) .sheet {
    padding-inline: 0.3em;

    :is(th, td) {
      padding-inline: 0.2em;
    }

    .who {
      gap: 0.2em;
    }

    .name {
      max-width: 6em;
    }
  }
</style>
