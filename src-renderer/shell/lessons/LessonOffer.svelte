<!-- A game's first lesson, offered to a newcomer until they open it, finish a game or turn all such help off. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x'
  import type { TableFrame } from '@core/api/seat'
  import { lessonKey } from '@core/lessons/list'
  import { GAME_UIS } from '../../games'
  import { useKeys } from '../../state/keys.svelte'
  import { profile, t } from '../../state/profile.svelte'
  import Button from '../../ui/Button.svelte'
  import { openLesson, remember, stopOffering } from './lessons.svelte'

  const { frame }: { frame: TableFrame } = $props()
  const { game, options, outcome } = $derived(frame)
  const lesson = $derived({ game, id: GAME_UIS[game].firstLesson?.(options) ?? 'first' })
  const isOffered = $derived(!profile.memory.introduced.includes(lessonKey(lesson)))

  $effect(() => {
    if (outcome && isOffered) remember('introduced', lessonKey(lesson))
  })
  useKeys(() => [isOffered && { keys: ['l'], run: () => openLesson(lesson) }])
</script>

{#if isOffered}
  <section class="card" aria-label={t.lessons.lesson}>
    <div class="one-line apart top">
      <h2>{t.lessons.offer}</h2>
      <Button kind="quiet" icon={X} label={t.paths.hide} onclick={stopOffering} />
    </div>
    <Button kind="primary" key="l" onclick={() => openLesson(lesson)}>{t.lessons.learn}</Button>
  </section>
{/if}

<style>
  section {
    display: grid;
    gap: 0.35rem;
    background: var(--accent-soft);
    container-type: inline-size;
  }

  @container (width < 13rem) {
    h2 {
      font-size: 0.95rem;
    }

    section > :global(button) {
      gap: 0.3rem;
      padding-inline: 0.3rem;
      font-size: 0.82rem;
    }
  }

  .top {
    margin: -0.4rem -0.5rem -0.2rem 0;
  }
</style>
