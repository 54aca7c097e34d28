<!-- Someone asks for a guest's seat from another browser. -->
<script lang="ts">
  import type { SeatClaim } from '@core/api/guests'
  import { t } from '../state/profile.svelte'
  import Button from '../ui/Button.svelte'
  import { settle } from '../ui/settle'

  const { claim, onanswer }: { claim: SeatClaim; onanswer: (agrees: boolean) => void } = $props()
</script>

<section class="card stack tight" role="alert" {@attach settle}>
  <p>{t.hosting.claims(claim.name)}</p>
  <div class="cluster">
    <Button kind="primary" onclick={() => onanswer(true)}>{t.hosting.agree}</Button>
    <Button onclick={() => onanswer(false)}>{t.hosting.refuse}</Button>
  </div>
</section>

<style>
  section {
    background: var(--notice);
    overflow-wrap: anywhere;
  }
</style>
