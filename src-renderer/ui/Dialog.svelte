<script lang="ts">
  import X from '@lucide/svelte/icons/x'
  import type { Snippet } from 'svelte'
  import { t } from '../state/profile.svelte'
  import Button from './Button.svelte'

  interface Props {
    title: string
    wide?: boolean
    onclose: () => void
    /** Makes it a form, which Enter sends from any field. */
    onsubmit?: () => void
    /** Of the button that sends it, after the footer's own. */
    submitLabel?: string
    children: Snippet
    footer?: Snippet
  }

  const { title, wide, onclose, onsubmit, submitLabel, children, footer }: Props = $props()
  const id = $props.id()

  function show(dialog: HTMLDialogElement): void {
    dialog.showModal()
    // The browser picks a body that has to scroll, from where Enter would not send the form.
    if (onsubmit && document.activeElement?.matches('.body'))
      document.activeElement
        .querySelector<HTMLElement>(':is(input, select, textarea, button):enabled')
        ?.focus()
    // The browser picks the first of a group of radio buttons, where the chosen one is wanted.
    document.activeElement?.closest('[role=radiogroup]')?.querySelector<HTMLElement>(':checked')?.focus()
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault()
    onsubmit?.()
  }

  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLDialogElement }): void {
    if (event.key !== 'Enter' || event.repeat || !(event.target instanceof HTMLSelectElement)) return
    event.preventDefault()
    event.target.form?.requestSubmit()
  }
</script>

<dialog class={{ wide }} aria-labelledby={id} closedby="any" {onclose} {onkeydown} {@attach show}>
  <form onsubmit={submit}>
    <h2 {id}>{title}</h2>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (text alone must still scroll by keyboard) -->
    <div class="body stack" tabindex={onsubmit ? undefined : 0}>{@render children()}</div>
    {#if footer || submitLabel}
      <div class="footer cluster">
        {@render footer?.()}
        {#if submitLabel}<Button type="submit" kind="primary" key="Enter">{submitLabel}</Button>{/if}
      </div>
    {/if}
    <div class="close">
      <Button kind="quiet" icon={X} label={t.shell.close} key="Escape" onclick={onclose} />
    </div>
  </form>
</dialog>

<style>
  dialog {
    width: 33rem;
    margin: auto;
    padding: 0;
    border: 1px solid var(--line);
    border-radius: var(--radius-large);
    background: var(--surface);
    box-shadow: 0 1rem 3rem var(--shadow);
    color: inherit;
    overflow: hidden;
  }

  .wide {
    width: 56rem;
  }

  dialog::backdrop {
    background: var(--backdrop);
  }

  form {
    display: flex;
    flex-direction: column;
    max-height: calc(100dvh - 3rem);
  }

  h2 {
    padding: 1.1rem 3.5rem 0.6rem 1.4rem;
    font-size: 1.35rem;
  }

  .body {
    margin: 0 0.5rem 0.5rem;
    padding: 0.6rem 0.9rem 0.7rem;
    overflow-y: auto;
    border-radius: var(--radius);
    outline-width: 1px;
    outline-offset: -1px;
  }

  .footer {
    justify-content: flex-end;
    padding: 0.8rem 1.4rem;
    border-top: 1px solid var(--line);

    > :global([role='status']) {
      flex: 1;
    }
  }

  .close {
    position: absolute;
    top: 0.8rem;
    right: 0.8rem;
  }

  /* On a phone it is the whole screen. */
  @media (pointer: coarse) and ((width <= 740px) or (height <= 640px)) {
    dialog,
    .wide {
      width: 100%;
      max-width: none;
      max-height: none;
      border: 0;
      border-radius: 0;
    }

    form {
      height: 100dvh;
      max-height: none;
    }

    h2 {
      padding: 0.6rem 3rem 0.6rem 0.8rem;
    }

    .body {
      flex: 1;
      margin: 0;
      padding: 0.2rem 0.8rem 0.8rem;
      outline: none;
    }

    .close {
      top: 0;
      right: 0;
    }
  }
</style>
