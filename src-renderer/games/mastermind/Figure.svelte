<script lang="ts">
  import type { MastermindOptions } from '@core/games/mastermind/rules'
  import WorkedRows from '../shared/code-game/WorkedRows.svelte'
  import { markedSkin, skin } from './skin'

  const { options }: { options: MastermindOptions } = $props()
</script>

<WorkedRows
  skin={options.eachPeg ? markedSkin : skin}
  secret={options.repeats ? '3135' : '3145'}
  guesses={options.repeats ? ['2246', '3426', '1336'] : ['3426', '1346']}
/>
