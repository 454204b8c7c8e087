import { fold } from '../../../kernel/french.js';

interface SplitName {
  firstName: string;
  lastName: string;
  /** False when the cut or the order is a guess. */
  sure: boolean;
}

/** Cuts at a comma, else by capitals (« DUPONT Anne Marie »), else in the header's order. */
export function splitName(name: string, header: string): SplitName {
  const title = fold(header);
  const lastFirst = /\bnom\b.*\bprenom/.test(title);
  const firstFirst = /\bprenom.*\bnom\b/.test(title);

  const [before = '', after] = name.split(/,(.*)/s).map((part) => part.trim());
  if (after) {
    const [firstName, lastName] = firstFirst ? [before, after] : [after, before];
    return { firstName, lastName, sure: true };
  }

  const words = name.split(/\s+/);
  const inCapitals = (word: string): boolean => /\p{Lu}{2}/u.test(word) && word === word.toUpperCase();
  const [capitals, others] = [words.filter(inCapitals), words.filter((word) => !inCapitals(word))];
  if (capitals.length > 0 && others.length > 0) {
    return {
      firstName: others.join(' '),
      lastName: capitals.join(' '),
      sure: words.length === 2 || others.every((word) => /^\p{Lu}/u.test(word)),
    };
  }

  const firstName = (lastFirst ? words.pop() : words.shift()) ?? '';
  return { firstName, lastName: words.join(' '), sure: words.length === 1 && (lastFirst || firstFirst) };
}
