<!-- A game's lessons, to take or to take again. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check'
  import type { GameId } from '@core/games'
  import { isTaken, LESSONS, lessonTitle } from '@core/lessons/list'
  import { profile, t } from '../../state/profile.svelte'
  import Button from '../../ui/Button.svelte'
  import { openLesson } from './lessons.svelte'

  const { game }: { game: GameId } = $props()
</script>

<div class="cluster" role="group" aria-label={t.lessons.title}>
  {#each LESSONS[game] as id (id)}
    {const hasBeenTaken = $derived(isTaken(profile.memory, { game, id }))}
    <Button
      icon={hasBeenTaken ? Check : undefined}
      title={hasBeenTaken ? t.lessons.taken : undefined}
      onclick={() => openLesson({ game, id })}
    >
      {lessonTitle(t, { game, id })}
    </Button>
  {/each}
</div>
