<!-- It asks once more, since a seat that is left is not kept. -->
<script lang="ts">
  import { t } from '../state/profile.svelte'
  import Button from '../ui/Button.svelte'
  import { settlesOnChange } from '../ui/settle'
  import { connection } from './connection.svelte'

  let isAsked = $state(false)
</script>

<div class="stack" {@attach settlesOnChange}>
  <Button
    kind={isAsked ? 'primary' : 'plain'}
    onclick={() => (isAsked ? connection.tell('party:leave', {}) : (isAsked = true))}
  >
    {isAsked ? t.guest.leaveNow : t.guest.leave}
  </Button>
</div>
