<script lang="ts">
  const EYES = [106.7, 113.3]
</script>

<svg viewBox="0 0 160 100" stroke-linecap="round" stroke-linejoin="round">
  <path d="M26 74H62V50H38V26H86V74H110V42" fill="none" stroke="var(--snake)" stroke-width="11" />
  <circle cx="110" cy="42" r="7.5" fill="var(--snake-head)" />
  {#each EYES as x (x)}
    <circle cx={x} cy="40.4" r="2.6" fill="var(--card)" />
    <circle cx={x} cy="39.7" r="1.6" fill="var(--card-ink)" />
  {/each}
  <circle cx="132" cy="27" r="6.5" fill="var(--fruit)" />
  <path d="m132.4 21 3-2" stroke="var(--snake)" stroke-width="2.6" />
</svg>
