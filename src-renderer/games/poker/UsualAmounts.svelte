<!-- A choice among a few usual numbers, and whichever other a game code may have brought. -->
<script lang="ts">
  import { t } from '../../state/profile.svelte'
  import Choice from '../../ui/Choice.svelte'

  interface Props {
    label: string
    value: number
    usual: number[]
    names?: Record<number, string>
    onchange: (value: number) => void
  }

  const { label, value, usual, names, onchange }: Props = $props()
  const amounts = $derived([...new Set([...usual, value])].sort((a, b) => a - b))
</script>

<Choice
  {label}
  value={String(value)}
  choices={amounts.map((each) => ({ value: String(each), label: names?.[each] ?? t.formats.number(each) }))}
  onchange={(chosen) => onchange(Number(chosen))}
/>
