<!-- A few lines for a newcomer, until they dismiss them or finish a game. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x'
  import type { Options } from '@core/contract/options'
  import type { GameUi } from '../../games/contract'
  import { focusStage } from '../../state/keys.svelte'
  import { changeProfile, profile, t } from '../../state/profile.svelte'
  import Button from '../../ui/Button.svelte'

  const { ui, options, finished }: { ui: GameUi; options: Options; finished: boolean } = $props()
  const own = $derived(ui.intro?.(options))
  const topic = $derived(own ? `${ui.game.id}:${own.variant}` : ui.game.id)
  const isNew = $derived(!profile.memory.introduced.includes(topic))

  function dismiss(): void {
    changeProfile({ memory: { introduced: [...profile.memory.introduced, topic] } })
    focusStage(false)
  }

  $effect(() => {
    if (finished && isNew) dismiss()
  })
</script>

{#if isNew}
  <section class="card" aria-label={t.table.firstPlay}>
    <div class="one-line apart top">
      <h2>{t.table.firstPlay}</h2>
      <Button kind="quiet" icon={X} label={t.table.gotIt} onclick={dismiss} />
    </div>
    {#each own?.lines ?? ui.game.words(t).intro as line (line)}<p>{line}</p>{/each}
  </section>
{/if}

<style>
  section {
    display: grid;
    gap: 0.35rem;
    background: var(--accent-soft);
    font-size: 0.88rem;
  }

  .top {
    margin: -0.4rem -0.5rem -0.2rem 0;
  }
</style>
