<script lang="ts">
  import { gameWords } from '@core/games'
  import { GAME_CODE_LIMIT, readGameCode } from '@core/match/game-code'
  import { GAME_UIS } from '../games'
  import { ask } from '../state/bridge'
  import { t } from '../state/profile.svelte'
  import Dialog from '../ui/Dialog.svelte'
  import { closeDialog } from './navigation.svelte'
  import { isUnderWay, startFromCode } from './table/tables.svelte'

  let text = $state('')
  let submitted = $state(false)
  const found = $derived(readGameCode(text))

  /** The clipboard may hold anything; only what looks like a code is taken from it unasked. */
  function offer(copied: string): void {
    const looksLikeCode = copied.length <= GAME_CODE_LIMIT && /^\s*(\w{4}\s*-\s*){2,}\w{1,4}\s*$/.test(copied)
    if (text === '' && (looksLikeCode || typeof readGameCode(copied) === 'object'))
      text = copied.replace(/\s+/g, '')
  }
  $effect(() => ask('clipboard:read', undefined, { done: offer, failed: () => undefined }))

  function submit(): void {
    if (typeof found === 'string') submitted = true
    else startFromCode(found.game, text)
  }
</script>

<Dialog title={t.table.code.title} submitLabel={t.table.code.play} onclose={closeDialog} onsubmit={submit}>
  <p class="muted">{t.table.code.help}</p>
  <input
    class="text-input"
    aria-label={t.table.code.label}
    maxlength={GAME_CODE_LIMIT + 1}
    bind:value={text}
    oninput={() => (submitted = false)}
  />
  {#snippet footer()}
    <p class={{ problem: typeof found === 'string' }} role="status">
      {#if typeof found === 'object'}
        {gameWords(t, found.game).name} · {GAME_UIS[found.game].summarise(found)}
        {#if isUnderWay(found.game)}<span class="muted">{t.table.abandons}</span>{/if}
      {:else if submitted}
        {t.table.code[found]}
      {/if}
    </p>
  {/snippet}
</Dialog>

<style>
  input {
    flex: none;
    height: 2.6rem;
    font-size: 1.1rem;
    letter-spacing: 0.05em;
    text-transform: uppercase;
  }

  span {
    display: block;
  }
</style>
