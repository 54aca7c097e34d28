<script lang="ts">
  import type { Mastermind } from '@core/games/mastermind/rules'
  import CodeBoard from '../shared/code-game/CodeBoard.svelte'
  import type { BoardProps } from '../contract'
  import { markedSkin, skin } from './skin'

  const props: BoardProps<Mastermind> = $props()
</script>

<CodeBoard skin={props.position.view.options.eachPeg ? markedSkin : skin} {...props} />
