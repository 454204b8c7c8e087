import { listOf, quote } from '../../../shared/format/text';
import { describeOverrun } from './schedule';
import type { PhaseFragment, TimelineFragment } from './timeline.generated';

type Clash = PhaseFragment['clashes'][number];

const keepsRole = ({ character, otherCharacter }: Clash): boolean => character.id === otherCharacter.id;

const nameOf = ({ character, registration }: Clash): string =>
  registration ? `${registration.user.displayName} (${character.name})` : character.name;

/** For each other phase that wants the same people elsewhere: one sentence, and one for each who changes roles. */
export function describeClashes({ clashes }: PhaseFragment): string[] {
  const others = new Map(clashes.map(({ phase }) => [phase.id, phase]));
  return [...others.values()].flatMap(({ id, title, place }) => {
    const concerned = clashes.filter(({ phase }) => phase.id === id);
    const where = `au même moment dans ${quote(title)}${place ? ` (${place.title})` : ''}`;
    const names = concerned.filter(keepsRole).map(nameOf);
    const doubles = concerned
      .filter((clash) => !keepsRole(clash))
      .map((clash) => `${nameOf(clash)} joue ${quote(clash.otherCharacter.name)} ${where}.`);
    return names.length > 0
      ? [`${listOf(names)} ${names.length > 1 ? 'sont' : 'est'} ${where}.`, ...doubles]
      : doubles;
  });
}

export function overrunOf(phase: PhaseFragment, { eventDate, endsAt }: TimelineFragment): string | undefined {
  return describeOverrun(phase, { startsAt: eventDate, endsAt });
}
