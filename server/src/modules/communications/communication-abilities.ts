import { Field, ObjectType } from 'type-graphql';
import type { Viewer } from '../../kernel/viewer.js';
import { areasOf } from './audience/segment.js';
import { type Communication, IDLE, WAITING } from './communication.entity.js';
import { mayManage, mayRead, mayReadNames, maySend } from './rights.js';

@ObjectType()
export class CommunicationAbilities {
  @Field(() => Boolean) edit!: boolean;
  @Field(() => Boolean) release!: boolean;
  @Field(() => Boolean) cancel!: boolean;
  @Field(() => Boolean) delete!: boolean;
  @Field(() => Boolean) readDeliveries!: boolean;
  @Field(() => Boolean) retry!: boolean;
}

export function abilitiesOf(
  viewer: Viewer | null,
  { eventId, status, segment }: Communication,
): CommunicationAbilities {
  // Who got a message to those in debt tells who is in debt.
  const readsSegment = areasOf(segment).every((area) => mayRead(viewer, eventId, area));
  const sends = maySend(viewer, eventId);
  return {
    edit: sends && readsSegment && (status === 'SCHEDULED' || IDLE.includes(status)),
    release: sends && readsSegment && WAITING.includes(status),
    cancel: mayManage(viewer, eventId) && WAITING.includes(status),
    delete: mayManage(viewer, eventId) && IDLE.includes(status),
    readDeliveries: readsSegment && mayReadNames(viewer, eventId),
    retry: sends && status === 'SENT',
  };
}
