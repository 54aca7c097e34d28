<!-- What the game is waiting for. It keeps to the half of the board that the head is not in. -->
<script lang="ts">
  const { text, low, large }: { text: string; low: boolean; large: boolean } = $props()
</script>

<p class={{ low, large }} data-banner>{text}</p>

<style>
  p {
    position: absolute;
    top: 12%;
    left: 50%;
    width: max-content;
    max-width: 90cqw;
    padding: 0.4rem 1.1rem;
    border-radius: 2rem;
    background: color-mix(in srgb, var(--felt-deep) 85%, transparent);
    font: 600 1.15rem var(--title-font);
    translate: -50%;
    pointer-events: none;
  }

  .low {
    top: auto;
    bottom: 12%;
  }

  .large {
    padding-block: 0.1rem;
    font-size: 2.6rem;
  }
</style>
