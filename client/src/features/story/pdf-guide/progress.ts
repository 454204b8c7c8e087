import { isDue } from '../casting/release-outcome';
import type { GuidedCharacterFragment, PdfGuideFragment } from './pdf-guide.generated';

/** Beyond it, a cast needs the filters and the wishes more than one list of every role. */
const SMALL_CAST = 20;

export type Step = 'sheets' | 'players' | 'roles' | 'send' | 'done';

export interface Progress {
  step: Step;
  free: GuidedCharacterFragment[];
  due: GuidedCharacterFragment[];
  /** How many confirmed participants have no role. */
  uncast: number;
}

/** Where a small game stands that was written as files. Null for any other, once it has a character. */
export function progressOf({ characters, currentParticipants }: PdfGuideFragment): Progress | null {
  const withFile = characters.filter(({ attachments }) => attachments?.length).length;
  if (characters.length === 0) return { step: 'sheets', free: [], due: [], uncast: currentParticipants };
  if (characters.length > SMALL_CAST || withFile * 2 <= characters.length) return null;

  const free = characters.filter(({ assignments }) => !assignments?.length);
  const due = characters.filter((character) => isDue(character, 'FULL'));
  const cast = characters.flatMap(({ assignments }) => assignments ?? []);
  const uncast = currentParticipants - new Set(cast.map(({ registration }) => registration.id)).size;
  const facts = { free, due, uncast };
  if (due.length > 0) return { step: 'send', ...facts };
  if (free.length === 0) return { step: 'done', ...facts };
  return { step: uncast > 0 ? 'roles' : 'players', ...facts };
}
