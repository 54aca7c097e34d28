<!-- What has just happened, in words. Screen readers hear it as it happens, and can find it in the log. -->
<script lang="ts">
  const { sentences }: { sentences: readonly string[] } = $props()
</script>

<p aria-hidden="true"><span>{sentences.join(' ')}</span></p>

<style>
  p {
    display: grid;
    place-items: center;
    height: 2.7em;
    margin-bottom: 0.6em;
    line-height: 1.25;
    text-align: center;
  }
</style>
