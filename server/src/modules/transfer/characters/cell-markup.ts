// An id means nothing in another event, so a cell names the character: `@[Name]` and `{il|elle|iel@Name}`.

import { escapeMarkdown, MENTION } from '../../story/index.js';

interface Named {
  id: string;
  name: string;
}

const MARK_TARGET = /(?<=\{[^{}\n]{0,400}\|[^{}|\n]{0,400})@([^{}|@\n]{1,210})\}/g;
const NAMED_MENTION = /@\[([^[\]\n]{1,210})\](?!\()/g;
const PICTURE = /!\[((?:\\.|[^\]\\\n]){0,400})\]\(picture:[^)\n]{0,400}\)/g;

/** Homonyms are told apart by their rank: « Garde », « Garde #2 ». */
function labelled(characters: Named[]): [label: string, character: Named][] {
  const ranks = new Map<string, number>();
  return characters.map((character) => {
    const name = character.name.replace(/[[\]{}|@\\]/g, '_');
    const rank = (ranks.get(name) ?? 0) + 1;
    ranks.set(name, rank);
    return [rank > 1 ? `${name} #${rank}` : name, character];
  });
}

export function cellWriter(characters: Named[]): (text: string) => string {
  const labels = new Map(labelled(characters).map(([label, { id }]) => [id, label]));
  return (text) =>
    text
      .replace(PICTURE, (_picture, alt: string) => (alt ? `(image\u00a0: ${alt})` : '(image)'))
      .replace(MENTION, (mention, _name, id: string) => (labels.has(id) ? `@[${labels.get(id)}]` : mention))
      .replace(MARK_TARGET, (_target, id: string) => `@${labels.get(id) ?? id}}`);
}

/** A name that nobody has stays as it was written. */
export function cellReader(characters: Named[]): (text: string) => string {
  const named = new Map(labelled(characters));
  return (text) =>
    text
      .replace(MARK_TARGET, (_target, label: string) => `@${named.get(label)?.id ?? label}}`)
      .replace(NAMED_MENTION, (mention, label: string) => {
        const character = named.get(label);
        return character ? `@[${escapeMarkdown(character.name)}](${character.id})` : mention;
      });
}
