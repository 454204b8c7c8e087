import type { Gender } from '../../../shared/api/schema.generated';
import { findMarks } from '../../../shared/story-text/syntax';
import type { PlayedGenderFragment } from './played-gender.generated';

const FORMS: Record<Gender, number> = { MALE: 0, FEMALE: 1, NONBINARY: 2, OPEN: 2 };

type Subject = Pick<PlayedGenderFragment, 'id' | 'gender'> &
  Partial<Pick<PlayedGenderFragment, 'assignments'>>;

/** A character's text, with each agreement in the gender in which its subject is played. */
export function agree(text: string, ownerId: string, cast: Subject[]): string {
  return findMarks(text).reduceRight((agreed, { forms, characterId, from, to }) => {
    const subject = cast.find(({ id }) => id === (characterId ?? ownerId));
    // A role that several people play keeps its own gender.
    const [player, other] = subject?.assignments ?? [];
    const gender = (other ? null : player?.gender) ?? subject?.gender ?? 'OPEN';
    return agreed.slice(0, from) + (forms[FORMS[gender]] ?? '') + agreed.slice(to);
  }, text);
}
