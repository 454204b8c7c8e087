import { ordinal } from '../../../../shared/format/numbers';
import { listOf, shorten } from '../../../../shared/format/text';
import { isSameName } from '../../same-name';
import type { NamesakesQuery } from './namesakes.generated';

type Story = Pick<NonNullable<NamesakesQuery['event']>, 'characters' | 'factions'>;
type Character = Story['characters'][number];

function openingOf({ description }: Character): string {
  const words = (description ?? '').replace(/[@!]?\[([^\]]*)\]\([^)]*\)/g, '$1').replace(/[*_#>\\]/g, '');
  return shorten(words.replace(/\s+/g, ' ').trim());
}

/** What tells a character from those of the same name: factions, else description, else rank in the list. */
export function hintOf(id: string, { characters, factions }: Story): string | undefined {
  const character = characters.find((other) => other.id === id);
  if (!character) return undefined;
  const namesakes = characters.filter(({ name }) => isSameName(name, character.name));
  if (namesakes.length < 2) return undefined;
  const factionsOf = (member: Character): string =>
    listOf(
      factions
        .filter(({ members }) => members.some((other) => other.character.id === member.id))
        .map(({ name }) => name),
    );
  for (const describe of [factionsOf, openingOf]) {
    const hint = describe(character);
    if (hint && namesakes.every((other) => other === character || describe(other) !== hint)) return hint;
  }
  const rank = namesakes.indexOf(character) + 1;
  return `${ordinal(rank)} de ce nom dans la liste`;
}
