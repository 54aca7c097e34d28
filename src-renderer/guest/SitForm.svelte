<script lang="ts">
  import { untrack } from 'svelte'
  import { EMBLEMS, type Emblem } from '@core/contract/emblems'
  import * as v from 'valibot'
  import { nameText, type Person } from '@core/match/people'
  import { t } from '../state/profile.svelte'
  import Button from '../ui/Button.svelte'
  import EmblemChoice from '../ui/EmblemChoice.svelte'
  import { connection } from './connection.svelte'

  const { taken, was, onsit }: { taken: Emblem[]; was?: Person | null; onsit?: () => void } = $props()

  let name = $state(untrack(() => was?.name ?? ''))
  let chosen = $state(untrack(() => was?.emblem))
  let problem = $state<string>()
  const emblem = $derived(
    [...(chosen ? [chosen] : []), ...EMBLEMS].find((each) => !taken.includes(each)) ?? EMBLEMS[0],
  )

  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault()
    // The host would take a pasted page for an attack, and hang up.
    if (!v.is(nameText, name)) return void (problem = t.players.problems.tooLong)
    await connection
      .request('party:sit', { name, emblem })
      .then(onsit, (error: Error) => (problem = error.message))
  }
</script>

<form class="stack" {onsubmit}>
  <label>
    {t.hosting.yourName}
    <input
      class="text-input"
      dir="auto"
      autocomplete="given-name"
      enterkeyhint="go"
      bind:value={name}
      oninput={() => (problem = undefined)}
    />
  </label>
  {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
  <EmblemChoice value={emblem} {taken} onchange={(picked) => (chosen = picked)} />
  <Button type="submit" kind="primary">{t.guest.sit}</Button>
</form>

<style>
  label {
    display: grid;
    gap: 0.3rem;
    font-weight: 550;
  }

  /* Under 16 pixels, an iPhone zooms in on a field. */
  input {
    height: 3rem;
    font-size: 1.25rem;
    font-weight: 400;
    user-select: text;
    -webkit-user-select: text;
  }

  form {
    --emblem-columns: 6;
  }

  @media (height < 420px) and (width >= 620px) {
    form {
      --emblem-columns: 12;
      display: grid;
      grid-template-columns: 1fr auto;
      gap: 0.4rem;
      align-items: end;

      > :global(:is(p, div)) {
        grid-column: 1 / -1;
        order: 1;
      }

      > :global(button) {
        min-width: 10rem;
        height: 3rem;
      }
    }
  }
</style>
