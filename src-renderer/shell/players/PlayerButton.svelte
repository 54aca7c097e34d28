<!-- Says who is playing, once there is anyone to tell apart. -->
<script lang="ts">
  import Users from '@lucide/svelte/icons/users'
  import { currentPlayer, emblemOf, isAnonymous } from '@core/profile/players'
  import { nameOf } from '../../state/players'
  import { profile, t } from '../../state/profile.svelte'
  import CommandButton from '../../ui/CommandButton.svelte'
  import Emblem from '../../ui/Emblem.svelte'

  const player = $derived(currentPlayer(profile.memory))
</script>

{#if isAnonymous(profile.memory)}
  <CommandButton command="players" kind="quiet" icon={Users}>{t.players.title}</CommandButton>
{:else}
  <CommandButton command="players" title={t.players.title}>
    <span><Emblem emblem={emblemOf(player)} size="1.5em" /><bdi>{nameOf(player)}</bdi></span>
  </CommandButton>
{/if}

<style>
  span {
    display: flex;
    gap: 0.4em;
    align-items: center;
  }
</style>
