/** No two come out alike: a number is passed over if it would make another's name, as a bot's "wise 1". */
export function numberNamesakes(names: readonly string[]): string[] {
  const lastNumbers = new Map<string, number>()
  const taken = new Set(names.map((name) => name.toLowerCase()))
  return names.map((name) => {
    if (names.indexOf(name) === names.lastIndexOf(name)) return name
    let number = (lastNumbers.get(name) ?? 0) + 1
    while (taken.has(`${name.toLowerCase()} ${number}`)) number++
    lastNumbers.set(name, number)
    return `${name} ${number}`
  })
}
