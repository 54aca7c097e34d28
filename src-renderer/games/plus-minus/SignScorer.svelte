<!-- A sign for each digit, typed from left to right. -->
<script lang="ts">
  import { clamp } from '@core/contract/arithmetic'
  import { plusMinusWords } from '@core/games/plus-minus/messages'
  import type { Signs } from '@core/games/plus-minus/signs'
  import { codeWords } from '@core/games/shared/code-game/messages'
  import { useKeys } from '../../state/keys.svelte'
  import { announce } from '../../state/notices.svelte'
  import { t } from '../../state/profile.svelte'
  import Button from '../../ui/Button.svelte'
  import { codeKeys } from '../shared/code-game/keys'
  import type { ScorerProps } from '../shared/code-game/skin'
  import { NO_SIGN, signKeys, SIGNS } from './signs'

  const { positions, feedback, cursor, onchange }: ScorerProps<Signs> = $props()
  const words = $derived(plusMinusWords(t).signs)

  const within = (position: number): number => clamp(position, 0, positions - 1)
  const withSign = (position: number, sign: string): Signs => [...feedback].with(position, sign).join('')

  function put(sign: keyof typeof words): void {
    announce(codeWords(t).slot(cursor + 1, words[sign]))
    onchange(withSign(cursor, sign), within(cursor + 1))
  }

  function erase(): void {
    const position = feedback[cursor] === NO_SIGN ? within(cursor - 1) : cursor
    onchange(withSign(position, NO_SIGN), position)
  }

  useKeys(() => [
    ...SIGNS.map(({ sign }) => ({ ...signKeys()[sign], run: () => put(sign) })),
    {
      ...codeKeys().move,
      run: (key) => onchange(feedback, within(cursor + (key === 'ArrowLeft' ? -1 : 1))),
    },
    { ...codeKeys().erase, run: erase },
    feedback !== NO_SIGN.repeat(positions) && {
      ...codeKeys().clear,
      run: () => onchange(NO_SIGN.repeat(positions), 0),
    },
  ])
</script>

<div class="cluster">
  {#each SIGNS as { sign, Icon } (sign)}
    <Button icon={Icon} key={sign} onclick={() => put(sign)}>{t.formats.capital(words[sign])}</Button>
  {/each}
</div>

<style>
  div {
    flex: 1 1 auto;
  }

  div > :global(button) {
    flex: 1 0 7rem;
    justify-content: space-between;
  }
</style>
