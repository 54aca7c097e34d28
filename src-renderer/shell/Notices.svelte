<script lang="ts">
  import Info from '@lucide/svelte/icons/info'
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert'
  import X from '@lucide/svelte/icons/x'
  import { focusStage } from '../state/keys.svelte'
  import { dismiss, notices } from '../state/notices.svelte'
  import { t } from '../state/profile.svelte'
  import Button from '../ui/Button.svelte'

  // A side panel ends above the notices, so that they cover none of it.
  let height = $state(0)
  $effect.pre(() => document.body.style.setProperty('--notices-height', `${height}px`))

  function close(id: number): void {
    dismiss(id)
    focusStage()
  }
</script>

<section class="stack tight" aria-label={t.notices.label} aria-live="polite" bind:clientHeight={height}>
  {#each notices.shown as { id, tone, message } (id)}
    {const Icon = $derived(tone === 'warning' ? TriangleAlert : Info)}
    <div class={tone}>
      <Icon size="1.2em" />
      <p>{message}</p>
      <Button kind="quiet" icon={X} label={t.shell.dismiss} onclick={() => close(id)} />
    </div>
  {/each}
</section>

<div class="spoken" role="log" aria-live="polite" aria-label={t.shell.announcements}>
  {#each notices.spoken as { id, message } (id)}<p>{message}</p>{/each}
</div>

<style>
  section {
    position: fixed;
    right: 0.6rem;
    bottom: 2.5rem;
    z-index: 50;
    width: calc(var(--panel-width) + 0.6rem);
    max-height: 70vh;
    padding: 0.3rem;
    overflow-y: auto;
  }

  section:not(:has(div)) {
    padding: 0;
  }

  section div {
    display: grid;
    grid-template-columns: auto 1fr auto;
    gap: 0.5rem;
    align-items: center;
    padding: 0.4rem 0.2rem 0.4rem 0.7rem;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    background: var(--surface);
    box-shadow: 0 0.1rem 0.3rem var(--shadow);
    font-size: max(0.87rem, var(--least-text));
  }

  section .warning {
    background: var(--notice);
  }

  section p {
    overflow-wrap: anywhere;
    white-space: pre-line;
    user-select: text;
  }
</style>
