import { listOf, quote } from '../../../shared/format/text';
import { describeOverrun } from './schedule';
import type { PhaseFragment, TimelineFragment } from './timeline.generated';

/** One sentence for each other phase that wants the same characters elsewhere. */
export function describeClashes({ clashes }: PhaseFragment): string[] {
  const others = new Map(clashes.map(({ phase }) => [phase.id, phase]));
  return [...others.values()].map(({ id, title, place }) => {
    const names = clashes.filter(({ phase }) => phase.id === id).map(({ character }) => character.name);
    const where = quote(title) + (place ? ` (${place.title})` : '');
    return `${listOf(names)} ${names.length > 1 ? 'sont' : 'est'} au même moment dans ${where}.`;
  });
}

export function overrunOf(phase: PhaseFragment, { eventDate, endsAt }: TimelineFragment): string | undefined {
  return describeOverrun(phase, { startsAt: eventDate, endsAt });
}
