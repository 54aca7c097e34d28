<!-- How everyone stands, and what the people at this screen may do between hands. -->
<script lang="ts">
  import { holdemWords } from '@core/games/poker/holdem/messages'
  import { netOf } from '@core/games/poker/holdem/rules/standings'
  import type { Aside, View } from '@core/games/poker/holdem/rules/types'
  import { pokerWords } from '@core/games/poker/messages'
  import { t } from '../../../state/profile.svelte'
  import Button from '../../../ui/Button.svelte'
  import Dialog from '../../../ui/Dialog.svelte'

  interface Props {
    view: View
    names: readonly string[]
    asides: Aside[]
    labelOf: (aside: Aside) => string
    isAsked: (aside: Aside) => boolean
    onchoose: (aside: Aside) => void
    onclose: () => void
  }

  const { view, names, asides, labelOf, isAsked, onchoose, onclose }: Props = $props()
  const seats = $derived([...new Set(asides.map(({ seat }) => seat))])
  /** As the hand began, until it is over. */
  const nets = $derived(
    view.players
      .map((player, seat) => ({
        seat,
        net: view.result || player.status === 'out' ? netOf(player) : player.began - player.bought,
      }))
      .sort((a, b) => b.net - a.net),
  )
</script>

<Dialog title={holdemWords(t).controls.seats} {onclose}>
  {#each seats as seat (seat)}
    <div class="cluster" role="group" aria-label={names[seat]}>
      {#if seats.length > 1}<strong>{names[seat]}</strong>{/if}
      {#each asides.filter((aside) => aside.seat === seat) as aside (aside.kind)}
        <Button
          autofocus={aside === asides[0]}
          aria-pressed={view.result ? undefined : isAsked(aside)}
          onclick={() => {
            onchoose(aside)
            onclose()
          }}
        >
          {isAsked(aside) ? `✓ ${labelOf(aside)}` : labelOf(aside)}
        </Button>
      {/each}
    </div>
  {/each}
  <table>
    <caption>{pokerWords(t).table.net}</caption>
    <tbody>
      {#each nets as { seat, net } (seat)}
        <tr><th scope="row">{names[seat]}</th><td>{t.formats.signed(net)}</td></tr>
      {/each}
    </tbody>
  </table>
</Dialog>

<style>
  strong {
    flex: 1;
  }

  table {
    width: 100%;
    border-collapse: collapse;
  }

  caption {
    padding-block: 0.3em;
    font-weight: 600;
    text-align: left;
  }

  tr {
    border-top: 1px solid var(--line);
  }

  th {
    padding-block: 0.3em;
    font-weight: 400;
    text-align: left;
  }

  td {
    font-variant-numeric: tabular-nums;
    text-align: right;
  }
</style>
