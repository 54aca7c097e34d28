<!-- Copies the result of the first try at a day's challenge, once there is one. -->
<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy'
  import { feedbackPicture, firstTries } from '@core/daily'
  import { mastermind, type Mastermind } from '@core/games/mastermind/rules'
  import type { GameSummary } from '@core/history/entry'
  import { replay, type Match } from '@core/match'
  import { request } from '../state/bridge'
  import { history } from '../state/history.svelte'
  import { notify, warnOf } from '../state/notices.svelte'
  import { t } from '../state/profile.svelte'
  import Button from '../ui/Button.svelte'

  const { date }: { date: string } = $props()
  const first = $derived(firstTries(history.games).get(date))

  async function copy({ id, result, score, options, assisted }: GameSummary): Promise<void> {
    const match = (await request('history:match', id)) as Match<Mastermind>
    const { rows } = replay(mastermind, match).state.puzzles[0]
    const heading = t.daily.shareHeading(date, `${result === 'win' ? score : 'X'}/${options.attempts}`)
    await request(
      'clipboard:write',
      `${assisted ? t.daily.shareAssisted(heading) : heading}\n${feedbackPicture(rows)}`,
    )
    notify(t.daily.copied)
  }
</script>

{#if first}
  <Button icon={Copy} onclick={() => copy(first).catch(warnOf)}>{t.daily.copy}</Button>
{/if}
