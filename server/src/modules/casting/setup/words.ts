import { fold } from '../../../kernel/french.js';

const ADULT_THEME =
  /\b(adultes?|18 ans|romances?|romantiques?|seduction|sexe|sexualite|sexuel(le)?s?|erotiques?|erotisme)\b/;

const FILLER = /^(l|la|les?|d|des?|du|une?|pas|ni|aucune?|toute?s?|scenes?|themes?|evocations?)$/;

function wordsOf(text: string): string[] {
  return fold(text).split(' ').filter(Boolean);
}

/** In any order. */
function holdsAll(words: string[], sought: string[]): boolean {
  return sought.length > 0 && sought.every((word) => words.includes(word));
}

function singularsOf(text: string): string[] {
  return wordsOf(text)
    .filter((word) => !FILLER.test(word))
    .map((word) => word.replace(/(?<=...)[sx]$/, ''));
}

/**
 * Tells which of `tags` a refused theme covers: « violence » covers « Violences conjugales », and
 * « Scènes de torture ou de deuil » covers both « Torture » and « Deuil ».
 */
export function themeMatcher(tags: string[]): (theme: string) => string[] {
  const known = [...new Set(tags)].map((tag) => ({ tag, words: singularsOf(tag) }));
  return (theme) => {
    const parts = theme.split(/[,;/()]| (?:et|ou|ni|&) /i).map(singularsOf);
    return known
      .filter(({ tag, words }) => tag === theme || parts.some((part) => holdsAll(words, part)))
      .map(({ tag }) => tag);
  };
}

export function isAdultTheme(tag: string): boolean {
  return ADULT_THEME.test(fold(tag)) || /(^|\s)[+-]\s?18\b|\b18\s?\+/.test(tag);
}

/** Those named exactly so, whatever the order of the words, else all whose name holds these words. */
export function nameMatcher<Named extends { name: string }>(people: Named[]): (name: string) => Named[] {
  const known = people.map((person) => ({ person, words: wordsOf(person.name) }));
  return (name) => {
    const sought = wordsOf(name);
    const partial = known.filter(({ words }) => holdsAll(words, sought));
    const exact = partial.filter(({ words }) => holdsAll(sought, words));
    return (exact.length > 0 ? exact : partial).map(({ person }) => person);
  };
}
