import { Field, ObjectType } from 'type-graphql';
import { hasTeamRights, type TeamRule } from '../../kernel/access.js';
import type { Area, Viewer } from '../../kernel/viewer.js';

@ObjectType()
export class EventAbilities {
  /** For the abilities that need more than the viewer's rights. */
  eventId!: string;
  @Field(() => Boolean) edit!: boolean;
  @Field(() => Boolean) readStory!: boolean;
  @Field(() => Boolean) writeStory!: boolean;
  @Field(() => Boolean) readRegistrations!: boolean;
  @Field(() => Boolean) manageRegistrations!: boolean;
  @Field(() => Boolean) readHealth!: boolean;
  @Field(() => Boolean) manageMoney!: boolean;
  @Field(() => Boolean) export!: boolean;
  @Field(() => Boolean) readMessages!: boolean;
  @Field(() => Boolean) sendMessages!: boolean;
  @Field(() => Boolean) manage!: boolean;
  @Field(() => Boolean) readStats!: boolean;
  @Field(() => Boolean) inviteGuests!: boolean;
  @Field(() => Boolean) duplicate!: boolean;
  @Field(() => Boolean) own!: boolean;
}

/** The matrix test checks each of these against the operation that it announces. */
export function eventAbilitiesOf(viewer: Viewer | null, eventId: string): EventAbilities {
  const is = (rule: TeamRule, area?: Area, permission?: string): boolean =>
    hasTeamRights(viewer, eventId, rule, area, permission);
  return {
    eventId,
    edit: is('ORGANIZER', undefined, 'events.moderate'),
    readStory: is('GAME_MASTER', 'STORY'),
    writeStory: is('ORGANIZER', 'STORY'),
    readRegistrations: is('GAME_MASTER'),
    manageRegistrations: is('ORGANIZER', 'PARTICIPANTS'),
    readHealth: is('ORGANIZER', 'HEALTH'),
    manageMoney: is('ORGANIZER', 'MONEY'),
    export: is('ORGANIZER'),
    readMessages: is('GAME_MASTER', 'MESSAGES'),
    sendMessages: is('ORGANIZER', 'MESSAGES', 'communications.send'),
    manage: is('GAME_MASTER'),
    readStats: is('ORGANIZER'),
    inviteGuests: is('ORGANIZER', 'PARTICIPANTS'),
    duplicate: is('ORGANIZER', 'STORY'),
    own: is('OWNER', undefined, 'events.moderate'),
  };
}
