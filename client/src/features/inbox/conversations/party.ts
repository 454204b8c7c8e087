import type { ConversationPartyFragment } from './party.generated';

/** The other side of a conversation: a contact, an event's team, or a player who wrote to the viewer's team. */
export type Party = Pick<ConversationPartyFragment, 'correspondent' | 'event'>;

export function describeParty({ correspondent, event }: Party): { name: string; context?: string } {
  if (correspondent) return { name: correspondent.displayName, context: event?.title };
  return { name: event?.title ?? 'Événement devenu inaccessible', context: 'Équipe d’organisation' };
}

export function whyNoReply({ correspondent, event }: Party): string {
  return correspondent && !event
    ? `Vous ne pouvez pas écrire à ${correspondent.displayName}, qui ne fait plus partie de vos contacts.`
    : 'Vous ne pouvez plus répondre, car cet événement ne vous est plus accessible.';
}
