/**
 * Makes a hash perfect. Some bits of a key pick its bucket, and `slotOf` adds that bucket's offset to others. Offsets
 * are found by trial, the fullest buckets first, while there is most room.
 */
export function chooseOffsets(
  keys: Iterable<number>,
  offsets: Uint16Array,
  bucketOf: (key: number) => number,
  slotOf: (key: number) => number,
): void {
  const buckets = Array.from(offsets, (): number[] => [])
  for (const key of keys) buckets[bucketOf(key)].push(key)
  const taken = new Uint8Array(2 ** 16)
  for (const bucket of buckets.sort((a, b) => b.length - a.length)) {
    while (bucket.some((key) => taken[slotOf(key)])) offsets[bucketOf(bucket[0])]++
    for (const key of bucket) taken[slotOf(key)] = 1
  }
}
