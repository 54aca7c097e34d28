/** Each as its own speakers write it, by the name of its folder in every `messages`. */
export const LANGUAGE_NAMES = {
  en: 'English',
  fr: 'Français',
  it: 'Italiano',
  'pt-BR': 'Português (Brasil)',
  fi: 'Suomi',
}

export type Language = keyof typeof LANGUAGE_NAMES
export const LANGUAGES = Object.keys(LANGUAGE_NAMES) as Language[]

/** The first of the system's languages that Parlour speaks, whatever its region; else English. */
export function chooseLanguage(preferred: readonly string[]): Language {
  const base = (tag: string): string => tag.toLowerCase().split(/[-_.]/)[0]
  const spoken = preferred.flatMap((tag) => LANGUAGES.filter((language) => base(language) === base(tag)))
  return spoken[0] ?? 'en'
}
