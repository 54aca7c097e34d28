<script lang="ts">
  import { LANGUAGE_NAMES, LANGUAGES } from '@core/messages/languages'
  import { PACE_RANGE, THEMES, type Preferences } from '@core/profile/preferences'
  import { DEFAULT_SETTINGS } from '@core/profile/settings'
  import { changeProfile, profile, t } from '../state/profile.svelte'
  import Advanced from '../ui/Advanced.svelte'
  import Button from '../ui/Button.svelte'
  import Choice from '../ui/Choice.svelte'
  import CommandButton from '../ui/CommandButton.svelte'
  import NumberField from '../ui/NumberField.svelte'
  import Page from '../ui/Page.svelte'
  import Switch from '../ui/Switch.svelte'

  const words = $derived(t.settings)
  const { settings, preferences } = $derived(profile)

  const PACES = { instant: 0, quick: 200, steady: 400, slow: 1000 }
  const SPEEDS = Object.keys(PACES) as (keyof typeof PACES)[]
  const CUSTOM = 'custom'
  const speed = $derived(SPEEDS.find((name) => PACES[name] === preferences.pace))

  function prefer<Name extends keyof Preferences>(name: Name): (value: Preferences[Name]) => void {
    return (value) => changeProfile({ preferences: { [name]: value } })
  }

  function restoreDefaults(): void {
    const { developerMode: _kept, ...defaults } = DEFAULT_SETTINGS
    changeProfile({ settings: defaults })
  }
</script>

<Page title={t.commands.settings}>
  <div class="columns">
    <section class="card stack">
      <h2>{words.look}</h2>
      <Choice
        label={words.theme}
        value={preferences.theme}
        choices={THEMES.map((value) => ({ value, label: words.themes[value] }))}
        onchange={prefer('theme')}
      />
      <Choice
        label={words.language}
        value={preferences.language}
        choices={[
          { value: 'system', label: words.themes.system },
          ...LANGUAGES.map((value) => ({ value, label: LANGUAGE_NAMES[value] })),
        ]}
        onchange={prefer('language')}
      />
      <Choice
        label={words.speed}
        value={speed ?? CUSTOM}
        choices={[
          ...SPEEDS.map((value) => ({ value, label: words.speeds[value] })),
          ...(speed ? [] : [{ value: CUSTOM, label: t.table.custom } as const]),
        ]}
        onchange={(name) => name !== CUSTOM && prefer('pace')(PACES[name])}
      />
      <Switch label={words.sound} value={preferences.sound} onchange={prefer('sound')} />
      <Switch
        label={words.fourColourSuits}
        value={preferences.fourColourSuits}
        onchange={prefer('fourColourSuits')}
      />
      <Advanced>
        <NumberField
          label={words.pace}
          help={words.paceHelp}
          value={preferences.pace}
          {...PACE_RANGE}
          step={100}
          onchange={prefer('pace')}
        />
        <Switch
          label={words.developerMode}
          help={words.developerHelp}
          value={settings.developerMode}
          onchange={(developerMode) => changeProfile({ settings: { developerMode } })}
        />
      </Advanced>
    </section>
    <section class="card stack">
      <div>
        <h2>{words.codeGames}</h2>
        <p class="muted">{profile.configFile ? words.fromFile(profile.configFile) : words.inOptions}</p>
      </div>
      <div class="cluster">
        <CommandButton command="importSettings">{t.history.import}</CommandButton>
        <CommandButton command="exportSettings">{t.history.export}</CommandButton>
        <Button onclick={restoreDefaults}>{words.restore}</Button>
      </div>
    </section>
  </div>
</Page>

<style>
  .columns {
    display: grid;
    gap: 0.9rem;
    max-width: 40rem;
  }

  p {
    overflow-wrap: anywhere;
  }
</style>
