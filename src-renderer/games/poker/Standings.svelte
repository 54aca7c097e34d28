<script lang="ts">
  import type { Nameplate } from '@core/seating/nameplates'
  import { pokerWords } from '@core/games/poker/messages'
  import { startingChips } from '@core/games/poker/rules/stakes'
  import { standingOf } from '@core/games/poker/rules/standings'
  import type { View } from '@core/games/poker/rules/types'
  import { t } from '../../state/profile.svelte'
  import ScoreSheet from '../shared/table/ScoreSheet.svelte'

  const { view, nameplates, isFresh }: { view: View; nameplates: readonly Nameplate[]; isFresh: boolean } =
    $props()

  const hasStacks = $derived(view.options.mode === 'limit')
  const rows = $derived(
    view.players
      .map(({ chips }, seat) => {
        const place = standingOf(view, seat)
        const net = t.formats.signed(chips - startingChips(view.options))
        const figures = hasStacks ? [net, t.formats.number(chips)] : [net]
        return { nameplate: nameplates[seat], place, isWinner: place === 1, figures }
      })
      .sort((a, b) => a.place - b.place),
  )
  const columns = $derived([...(hasStacks ? [pokerWords(t).table.net] : []), t.seats.total])
</script>

<div class={{ isLong: rows.length > 4 }}>
  <ScoreSheet title={t.seats.standings} {columns} {rows} {isFresh} />
</div>

<style>
  div {
    width: min(100%, 22em);
  }

  .isLong {
    font-size: max(0.86em, var(--least-text));
  }
</style>
