export const LANGUAGES = ['en', 'fr', 'it', 'pt-BR', 'fi'] as const
export type Language = (typeof LANGUAGES)[number]

/** Each as its own speakers write it. */
export const LANGUAGE_NAMES: Record<Language, string> = {
  en: 'English',
  fr: 'Français',
  it: 'Italiano',
  'pt-BR': 'Português (Brasil)',
  fi: 'Suomi',
}

/** The first of the system's languages that Parlour speaks, whatever its region; else English. */
export function chooseLanguage(preferred: readonly string[]): Language {
  const base = (tag: string): string => tag.toLowerCase().split(/[-_.]/)[0]
  const spoken = preferred.flatMap((tag) => LANGUAGES.filter((language) => base(language) === base(tag)))
  return spoken[0] ?? 'en'
}
