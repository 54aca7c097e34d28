/** A list that components are in for as long as they are mounted. */
export class Registry<Item> {
  items = $state.raw<readonly Item[]>([])
  /** While components are torn down, state reads as it was before, so changes are made to a plain copy. */
  private members: readonly Item[] = []

  use(item: Item): void {
    $effect(() => {
      this.items = this.members = [...this.members, item]
      return () => {
        this.items = this.members = this.members.filter((other) => other !== item)
      }
    })
  }
}
