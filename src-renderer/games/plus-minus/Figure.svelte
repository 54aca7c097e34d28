<script lang="ts">
  import WorkedRows from '../shared/code-game/WorkedRows.svelte'
  import { skin } from './skin'
</script>

<WorkedRows {skin} secret="8251" guesses={['5555', '9250']} />
