<!-- What has just happened, in words. Screen readers hear it as it happens, and can find it in the log. -->
<script lang="ts">
  /** `letters` is about as many as there is room for. Of too much news, it is the oldest that is left out. */
  const { sentences, letters = 160 }: { sentences: readonly string[]; letters?: number } = $props()

  const text = $derived(
    sentences.map((_, first) => sentences.slice(first).join(' ')).find(({ length }) => length <= letters) ??
      sentences.at(-1),
  )
</script>

<p aria-hidden="true">{text}</p>

<style>
  p {
    max-width: 28em;
    color: var(--on-felt-muted);
    line-height: 1.2;
    text-align: center;
  }
</style>
