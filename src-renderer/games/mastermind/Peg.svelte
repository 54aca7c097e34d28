<script lang="ts">
  const { symbol }: { symbol: string } = $props()

  const DARK_COLOURS = '460'
</script>

<span class={{ dark: DARK_COLOURS.includes(symbol) }} style:background="var(--peg-{symbol})">{symbol}</span>

<style>
  span {
    display: grid;
    place-items: center;
    width: calc(0.8 * var(--unit));
    height: calc(0.8 * var(--unit));
    border: max(1.5px, 0.045 * var(--unit)) solid var(--peg-rim);
    border-radius: 50%;
    box-shadow:
      0 0 0 1px var(--shadow),
      0 1px 2px var(--shadow);
    color: var(--peg-dark-digit);
    font-size: calc(0.41 * var(--unit));
    font-weight: 700;
    line-height: 1;
    forced-color-adjust: none;
  }

  .dark {
    color: var(--peg-light-digit);
  }
</style>
