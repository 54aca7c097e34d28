<!-- A file of hand histories, a hand at a time: with every known card up, or reviewed from one player's seat. -->
<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left'
  import Up from '@lucide/svelte/icons/chevron-up'
  import Down from '@lucide/svelte/icons/chevron-down'
  import { tick } from 'svelte'
  import type { HandChoice, ViewedHand } from '@core/api/hands'
  import { clamp } from '@core/contract/arithmetic'
  import { ask } from '../../state/bridge'
  import { focusStage, useKeys } from '../../state/keys.svelte'
  import { t } from '../../state/profile.svelte'
  import Button from '../../ui/Button.svelte'
  import Choice from '../../ui/Choice.svelte'
  import Stage from '../../ui/Stage.svelte'
  import { goBack } from '../navigation.svelte'
  import ReviewScreen from './ReviewScreen.svelte'

  const { file }: { file: string } = $props()

  let choice = $state.raw<HandChoice>({ index: 0 })
  let shown = $state.raw<(ViewedHand & { choice: HandChoice }) | { failure: string }>()
  let count = $state(1)
  const viewed = $derived(shown && 'match' in shown ? shown : undefined)

  /** Each hand has a screen of its own, and the focus goes to the same control on it. */
  async function show(next: typeof shown): Promise<void> {
    const controls = (): HTMLElement[] => [
      ...document.querySelectorAll<HTMLElement>('[data-hands] :is(button, input, select)'),
    ]
    const focused = controls().indexOf(document.activeElement as HTMLElement)
    shown = next
    count = viewed?.count ?? count
    await tick()
    if (focused < 0) focusStage(false)
    else controls()[focused]?.focus()
  }

  $effect(() => {
    const asked = choice
    return ask('hands:view', asked, {
      done: (hand) => show({ ...hand, choice: asked }),
      failed: (failure) => show({ failure }),
    })
  })

  const goTo = (index: number): void =>
    void (choice = { ...choice, index: clamp(Math.round(index) || 0, 0, count - 1) })

  useKeys(() => [
    count > 1 && {
      keys: ['PageUp', 'PageDown'],
      label: t.hands.hand,
      repeats: true,
      run: (key) => goTo(choice.index + (key === 'PageUp' ? -1 : 1)),
    },
  ])
</script>

{#snippet picker()}
  <section class="card stack" aria-label={t.hands.files} data-hands>
    {#if count > 1}
      <div class="cluster">
        <label>
          {t.hands.hand}
          <input
            class="text-input"
            inputmode="numeric"
            value={choice.index + 1}
            onchange={({ currentTarget }) => goTo(Number(currentTarget.value) - 1)}
          />
          / {t.formats.number(count)}
        </label>
        <Button icon={Up} label={t.hands.previous} key="PageUp" onclick={() => goTo(choice.index - 1)} />
        <Button icon={Down} label={t.hands.next} key="PageDown" onclick={() => goTo(choice.index + 1)} />
      </div>
    {/if}
    {#if viewed}
      <Choice
        label={t.coach.review}
        value={viewed.players.find((name) => name === choice.player) ?? ''}
        choices={[
          { value: '', label: t.hands.nobody },
          ...viewed.players.map((name) => ({ value: name, label: name })),
        ]}
        onchange={(player) => (choice = { ...choice, player: player || undefined })}
      />
      {#if viewed.scale > 1}<p class="muted">{t.hands.scaled(viewed.scale)}</p>{/if}
    {/if}
  </section>
{/snippet}

{#key shown}
  {#if viewed}
    <ReviewScreen match={viewed.match} title={file} hand={viewed.choice}>{@render picker()}</ReviewScreen>
  {:else if shown && 'failure' in shown}
    <Stage title={file} subtitle={t.hands.files}>
      {#snippet actions()}<Button icon={ArrowLeft} key="Escape" onclick={goBack}>
          {t.shell.back}
        </Button>{/snippet}
      <p class="card problem" role="alert">{shown.failure}</p>
      {#snippet panel()}{@render picker()}{/snippet}
    </Stage>
  {/if}
{/key}

<style>
  label {
    flex: 1;
    white-space: nowrap;
  }

  input {
    width: 3.6rem;
  }
</style>
