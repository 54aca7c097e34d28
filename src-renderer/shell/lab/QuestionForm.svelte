<script lang="ts">
  import { gameWords } from '@core/games'
  import { GAMES_LIMIT, planProblem } from '@core/lab/plan'
  import { EVERY_RULE, PRESETS } from '@core/lab/variants'
  import { t } from '../../state/profile.svelte'
  import Choice from '../../ui/Choice.svelte'
  import Lineup from '../../ui/Lineup.svelte'
  import NumberField from '../../ui/NumberField.svelte'
  import Switch from '../../ui/Switch.svelte'
  import FolderField from './FolderField.svelte'
  import { SECOND_SETUP, type LabForm } from './form.svelte'
  import { lab } from './lab.svelte'
  import RuleFields from './RuleFields.svelte'

  const { form, id }: { form: LabForm; id: string } = $props()

  const { offer, question } = $derived(form)
  const problem = $derived(planProblem(form.plan)?.(t))
  const groups: Record<string, string> = $derived({
    [EVERY_RULE]: t.lab.everyRule,
    [PRESETS]: t.lab.presets,
    [SECOND_SETUP]: t.lab.secondSetup,
  })
  const variables = $derived(
    form.variables.map((value) => ({
      value,
      label: groups[value] ?? gameWords(t, offer.game).options[value].label,
    })),
  )

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault()
    if (!problem && !lab.running) void lab.run(form.plan)
  }
</script>

<form {id} class="stack" {onsubmit}>
  <div class="card stack">
    <Choice
      label={t.lab.game}
      value={offer.game}
      choices={lab.offers.map(({ game: value }) => ({ value, label: gameWords(t, value).name }))}
      onchange={(chosen) => lab.choose(chosen)}
    />
    <div role="radiogroup" aria-label={t.lab.question}>
      {#each form.questions as each (each)}
        <label class="one-line">
          <input
            type="radio"
            name="question"
            value={each}
            checked={each === question}
            onchange={() => (form.question = each)}
          />
          {t.lab.questions[each]}
        </label>
      {/each}
    </div>
    {#if question === 'compare'}
      <Choice
        label={t.lab.vary}
        value={form.vary}
        choices={variables}
        onchange={(vary) => form.chooseVariable(vary)}
      />
    {/if}
  </div>

  <div class="card stack">
    <Lineup
      game={offer.game}
      label={t.table.players}
      players={form.players}
      {...form.playerRange}
      onchange={(players) => (form.players = players)}
    />
    {#if question === 'tournament'}<FolderField {form} />{/if}
    <RuleFields
      {offer}
      options={form.setup.options}
      onchange={(options) => (form.setup = { ...form.setup, options })}
    />
  </div>

  {#if question === 'compare' && form.vary === SECOND_SETUP}
    <div class="card stack" role="group" aria-label={t.lab.secondSetup}>
      <h2>{t.lab.secondSetup}</h2>
      <Lineup
        game={offer.game}
        label={t.table.players}
        players={form.second.players}
        {...form.playerRange}
        onchange={(players) => (form.second = { ...form.second, players })}
      />
      <RuleFields
        {offer}
        options={form.second.options}
        onchange={(options) => (form.second = { ...form.second, options })}
      />
    </div>
  {/if}
  {#if problem}<p class="card problem" role="alert">{problem}</p>{/if}

  <div class="card stack">
    <NumberField
      label={t.lab.games}
      help={question === 'tournament'
        ? t.lab.forEachPair
        : question === 'compare'
          ? t.lab.forEachChange
          : undefined}
      value={form.games}
      min={1}
      max={GAMES_LIMIT}
      step="tenfold"
      onchange={(games) => (form.games = games)}
    />
    <NumberField
      label={t.lab.seed}
      value={form.seed}
      min={0}
      max={Number.MAX_SAFE_INTEGER}
      onchange={(seed) => (form.seed = seed)}
    />
    {#if question === 'tournament'}
      <Switch
        label={t.lab.untilClear}
        value={form.untilClear}
        onchange={(untilClear) => (form.untilClear = untilClear)}
      />
    {:else if question !== 'seats' && offer.playerRange.max > 1}
      <Switch
        label={t.lab.fixedSeats}
        value={form.fixedSeats}
        onchange={(fixedSeats) => (form.fixedSeats = fixedSeats)}
      />
    {/if}
  </div>
</form>

<style>
  form {
    font-size: 0.93rem;
  }

  .card {
    gap: 0.5rem;
    padding: 0.8rem 0.9rem;
  }

  [role='radiogroup'] {
    margin: 0 -0.4rem;
  }

  label {
    padding: 0.35rem 0.5rem;
    border-radius: var(--radius);
    cursor: pointer;
  }

  label:hover {
    background: var(--sunken);
  }

  label:has(:checked) {
    background: var(--accent-soft);
    font-weight: 500;
  }

  input {
    flex: none;
    accent-color: var(--accent);
  }
</style>
