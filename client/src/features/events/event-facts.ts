import { count } from '../../shared/format/text';
import type { EventFactsFragment } from './event-facts.generated';

export function describePlace({ location }: EventFactsFragment): string {
  return location ?? 'Lieu à définir';
}

export function describeAttendance({ currentParticipants, maxParticipants }: EventFactsFragment): string {
  if (maxParticipants === 0) return count(currentParticipants, 'participant');
  return `${currentParticipants}\u00a0/\u00a0${maxParticipants} participant${maxParticipants > 1 ? 's' : ''}`;
}
