<!-- The runs that are kept, the latest first. -->
<script lang="ts">
  import Archive from '@lucide/svelte/icons/archive'
  import Trash from '@lucide/svelte/icons/trash-2'
  import { summariseRun, type LabRun, type RunList } from '@core/lab/run'
  import { request } from '../../state/bridge'
  import { focusStage } from '../../state/keys.svelte'
  import { warnOf } from '../../state/notices.svelte'
  import { profile, t } from '../../state/profile.svelte'
  import Button from '../../ui/Button.svelte'
  import { lineupText, titleOf } from './captions'
  import { lab } from './lab.svelte'

  const PAGE = 50

  let list = $state.raw<RunList>()
  let shown = $state(PAGE)
  /** It can be brought back for as long as this tab shows. */
  let removed = $state.raw<LabRun>()

  const dates = $derived(
    new Intl.DateTimeFormat(profile.language, { dateStyle: 'medium', timeStyle: 'short' }),
  )

  async function refresh(): Promise<void> {
    list = await request('lab:runs', undefined)
  }

  async function open(id: string): Promise<void> {
    if (lab.shown?.run.id === id) lab.tab = 'ask'
    else await lab.show(await request('lab:open', id))
    focusStage()
  }

  async function remove(id: string): Promise<void> {
    const run = await request('lab:open', id)
    await request('lab:delete', id)
    if (lab.shown?.run.id === id && !lab.showsLive) lab.showNothing()
    removed = run
    await refresh()
  }

  async function restore(run: LabRun): Promise<void> {
    await request('lab:keep', run)
    removed = undefined
    focusStage()
    await refresh()
  }

  $effect(() => {
    // A run that ends joins the list.
    void lab.running
    refresh().catch(warnOf)
  })
</script>

{#if removed}
  {const run = $derived(removed)}
  <div class="card cluster removed" role="status">
    {t.lab.runs.removed(titleOf(summariseRun(run)))}
    <Button onclick={() => restore(run).catch(warnOf)} {@attach (button: HTMLElement) => button.focus()}>
      {t.lab.runs.restore}
    </Button>
  </div>
{/if}
{#if list?.runs.length === 0}
  <div class="card stack empty-card">
    <Archive size="2.5rem" strokeWidth={1.5} />
    <p>{t.lab.runs.empty}</p>
  </div>
{:else if list}
  <ul class="card" aria-label={t.lab.tabs.runs}>
    {#each list.runs.slice(0, shown) as run (run.id)}
      <li class="one-line">
        <button onclick={() => open(run.id).catch(warnOf)}>
          <strong>{titleOf(run)}</strong>
          <span class="muted">{dates.format(run.startedAt)}</span>
          <span class="muted">{lineupText(run)}</span>
          <span class="muted">{t.lab.gameCount(run.games)}</span>
        </button>
        <Button
          kind="quiet"
          icon={Trash}
          label={t.lab.runs.remove(titleOf(run))}
          onclick={() => remove(run.id).catch(warnOf)}
        />
      </li>
    {/each}
  </ul>
  {#if list.runs.length > shown}<div>
      <Button onclick={() => (shown += PAGE)}>{t.lab.runs.more}</Button>
    </div>{/if}
{/if}
{#if list?.unreadable.length}<p class="problem">{t.lab.runs.unreadable(list.unreadable)}</p>{/if}

<style>
  ul,
  .removed {
    max-width: 56rem;
    padding: 0.4rem 0.6rem;
  }

  .removed {
    justify-content: space-between;
    padding-left: 1.1rem;
  }

  li {
    padding-block: 0.15rem;
  }

  li + li {
    border-top: 1px solid var(--line);
  }

  button {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 0 1.5rem;
    align-items: baseline;
    padding: 0.5rem;
    border-radius: var(--radius);
    overflow-wrap: anywhere;
    text-align: left;
  }

  button:hover {
    background: var(--sunken);
  }

  strong {
    font-weight: 600;
  }

  span:nth-child(even) {
    text-align: right;
  }
</style>
