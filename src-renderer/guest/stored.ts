/** Reads an item, after writing `value` if there is one. A browser that blocks cookies throws at any use of its storage. */
export function stored(key: 'parlour-token' | 'parlour-draft', value?: string): string | null {
  try {
    if (value) localStorage.setItem(key, value)
    return localStorage.getItem(key)
  } catch {
    return null
  }
}
