import { Field, ID, ObjectType } from 'type-graphql';
import type { Context } from '../../../kernel/context.js';
import { type Registration, RegistrationStatusEnum } from '../../registrations/index.js';

@ObjectType()
export class Claim {
  @Field(() => ID) id!: string;
  @Field(() => String) eventTitle!: string;
  @Field(() => String) name!: string;
  @Field(() => RegistrationStatusEnum) status!: Registration['status'];
  @Field(() => Boolean) hasBirthDate!: boolean;
  eventId!: string;
  userId!: string;
  firstName!: string;
  lastName!: string;
  phone!: string | null;
  birthDate!: string | null;
}

/** Only a verified address signs in, so the viewer owns theirs. */
export function findClaims(ctx: Context): Promise<Claim[]> {
  return ctx.db.query(
    `SELECT r.id, r.status, r.user_id AS "userId", r.event_id AS "eventId", title AS "eventTitle",
            trim(first_name || ' ' || last_name) AS name,
            first_name AS "firstName", last_name AS "lastName", phone, birth_date::text AS "birthDate",
            birth_date IS NOT NULL AS "hasBirthDate"
     FROM users record JOIN registrations r ON r.user_id = record.id JOIN events ON events.id = r.event_id
     LEFT JOIN profiles ON profiles.user_id = record.id
     WHERE unclaimed_event_id IS NOT NULL AND contact_email = (SELECT email FROM users WHERE id = $1)
       AND r.status <> 'CANCELLED' AND deleted_at IS NULL
     ORDER BY r.created_at, r.queue_position`,
    [ctx.requireViewer().id],
  );
}
