<script lang="ts">
  import { hosting } from '../../state/hosting.svelte'
  import ClaimQuestion from '../../table/ClaimQuestion.svelte'
</script>

{#each hosting.current?.claims.slice(0, 1) ?? [] as claim (claim.id)}
  <ClaimQuestion {claim} onanswer={(agreed) => hosting.change({ type: 'claim', id: claim.id, agreed })} />
{/each}
