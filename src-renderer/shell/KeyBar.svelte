<script lang="ts">
  import { runCommand } from '../state/commands.svelte'
  import { currentBindings } from '../state/keys.svelte'
  import { t } from '../state/profile.svelte'
  import Key from '../ui/Key.svelte'

  const labelled = $derived(currentBindings().filter(({ label, isQuiet }) => label && !isQuiet))
</script>

<footer>
  <ul aria-label={t.shell.keysNow}>
    {#each labelled as { keys, caps = keys, label }, index (index)}
      <li>
        {#each caps as name (name)}<Key {name} />{/each}
        <span>{label}</span>
      </li>
    {/each}
  </ul>
  <button onclick={() => runCommand('help')}><Key name="F1" /> <span>{t.commands.help}</span></button>
</footer>

<style>
  footer {
    display: flex;
    gap: 1rem;
    height: 2.2rem;
    padding: 0 0.9rem;
    border-top: 1px solid var(--line);
    color: var(--muted);
    font-size: 0.82rem;
    white-space: nowrap;
  }

  /* One line, so that the board never moves; keys that do not fit are on the help page. */
  ul {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    column-gap: 1rem;
    overflow: hidden;
  }

  li,
  button {
    display: flex;
    gap: 0.15rem;
    align-items: center;
    height: 100%;
    outline-offset: -3px;
  }

  span {
    margin-left: 0.2rem;
  }

  @media (width < 660px) or (height < 400px) {
    footer {
      display: none;
    }
  }
</style>
