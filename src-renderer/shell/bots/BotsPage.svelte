<!-- Edit a bot, press one key, and read whether it is better. -->
<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open'
  import FolderOpen from '@lucide/svelte/icons/folder-open'
  import Plus from '@lucide/svelte/icons/plus'
  import Trash2 from '@lucide/svelte/icons/trash-2'
  import { tick, untrack } from 'svelte'
  import { GAME_IDS, gameWords } from '@core/games'
  import { bots } from '../../state/bots.svelte'
  import { request } from '../../state/bridge'
  import { send, warnOf } from '../../state/notices.svelte'
  import { t } from '../../state/profile.svelte'
  import Button from '../../ui/Button.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import { lab } from '../lab/lab.svelte'
  import AddDialog from './AddDialog.svelte'
  import CodeEditor from './CodeEditor.svelte'
  import TestCard from './TestCard.svelte'
  import TestForm from './TestForm.svelte'
  import { openBot } from './open-bot.svelte'

  const game = $derived(lab.game ?? GAME_IDS[0])
  const files = $derived(bots.of(game))
  const draft = $derived(openBot.draft?.game === game ? openBot.draft : undefined)
  const fault = $derived(draft?.isFresh && !draft.isRunning ? draft.test?.outcome?.fault : undefined)
  const lineFault = $derived(
    fault?.line && fault.bot === draft?.name && fault.file === draft.file.file
      ? { line: fault.line, text: t.botFaults.causes[fault.cause](fault.detail) }
      : undefined,
  )
  let editor = $state<CodeEditor>()
  let types = $state<string>()

  $effect(() => void bots.load(game))
  $effect(() => {
    if (files) untrack(() => openBot.follow(game, files))
  })

  const create = (): unknown => (openBot.adding = { name: t.bots.usualName })
  const showTypes = (): unknown => request('bots:types', game).then((text) => (types = text), warnOf)
</script>

<div class="cluster">
  <select class="text-input" aria-label={t.bots.game} bind:value={() => game, (id) => lab.choose(id)}>
    {#each lab.offers as { game: id } (id)}<option value={id}>{gameWords(t, id).name}</option>{/each}
  </select>
  {#if draft && files}
    <select
      class="text-input bot"
      aria-label={t.bots.bot}
      bind:value={() => draft.name, (chosen) => openBot.open(game, chosen)}
    >
      {#each files as { name } (name)}<option value={name}>{name}</option>{/each}
    </select>
    <Button icon={Plus} onclick={create}>{t.bots.create}</Button>
  {/if}
  <span class="tools">
    <Button kind="quiet" icon={BookOpen} label={t.bots.types} onclick={showTypes} />
    <Button kind="quiet" icon={FolderOpen} label={t.bots.reveal} onclick={() => send('bots:reveal', game)} />
    {#if draft}
      <Button
        kind="quiet"
        icon={Trash2}
        label={t.bots.remove}
        onclick={() => openBot.remove(draft).catch(warnOf)}
      />
    {/if}
  </span>
</div>

{#each bots.unusable(game) as { name, problem } (name)}<p class="problem unusable">{problem}</p>{/each}

{#if draft}
  <div class="bench">
    {#key draft}
      <CodeEditor
        bind:this={editor}
        label={t.bots.editor(draft.name)}
        text={draft.source}
        isTypeScript={/\.ts$/i.test(draft.file.file ?? '')}
        fault={lineFault}
        onchange={(text) => draft.edit(text)}
      />
    {/key}
    <div class="side stack">
      <TestForm {draft} />
      <div aria-live="polite" aria-busy={draft.isRunning}>
        {#if draft.test}<TestCard {draft} test={draft.test} />{/if}
      </div>
    </div>
  </div>
{:else if files}
  <section class="card stack welcome">
    <h2>{t.bots.title}</h2>
    <p class="muted">{t.bots.intro}</p>
    <Button kind="primary" icon={Plus} onclick={create}>{t.bots.create}</Button>
  </section>
{/if}

{#if openBot.adding}
  <AddDialog {game} {...openBot.adding} onadded={() => tick().then(() => editor?.focus())} />
{:else if types}
  <Dialog title={t.bots.types} wide onclose={() => (types = undefined)}>
    <div class="types"><CodeEditor label={t.bots.types} text={types} isTypeScript /></div>
  </Dialog>
{/if}

<style>
  .unusable {
    overflow-wrap: anywhere;
  }

  .bot {
    max-width: 14rem;
  }

  .tools {
    display: flex;
    margin-left: auto;
  }

  .bench {
    display: grid;
    flex: 1 1 0;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) clamp(15.5rem, 28%, 22rem);
    gap: 0.8rem;
    min-height: 18rem;
    margin-top: 0.7rem;
  }

  .side {
    align-content: start;
    overflow-y: auto;
  }

  .welcome {
    align-items: center;
    justify-items: center;
    max-width: 30rem;
    margin: auto;
    padding: 2rem;
    text-align: center;
  }

  .welcome h2 {
    font-size: 1.5rem;
  }

  .types {
    height: 60vh;
  }
</style>
