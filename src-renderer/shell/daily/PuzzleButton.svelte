<script lang="ts">
  import Check from '@lucide/svelte/icons/check'
  import Puzzle from '@lucide/svelte/icons/puzzle'
  import { DAILY_GAME } from '@core/profile/daily'
  import { useKeys } from '../../state/keys.svelte'
  import { t } from '../../state/profile.svelte'
  import Button from '../../ui/Button.svelte'
  import { go, navigation } from '../navigation.svelte'
  import { fromPractice } from '../../state/practice.svelte'

  const { date }: { date: string } = $props()

  const overview = fromPractice('practice:overview', () => date, false)
  const isSolved = $derived(overview.current?.dailyPuzzles.includes(date))
  const open = (): Promise<void> => go({ name: 'puzzles', game: DAILY_GAME, date, back: navigation.screen })

  useKeys(() => [{ keys: ['p'], run: open }])
</script>

<Button icon={isSolved ? Check : Puzzle} key="p" onclick={open}>
  {isSolved ? t.daily.puzzleSolved : t.daily.puzzle}
</Button>
