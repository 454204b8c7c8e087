import { Field, InputType, ObjectType } from 'type-graphql';
import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Context } from '../../../kernel/context.js';
import { rowLoader } from '../../../kernel/loaders.js';

const NULLABLE = { nullable: true };

@Entity('guardian_consents')
@ObjectType()
export class GuardianConsent {
  @PrimaryColumn('uuid') registrationId!: string;
  @Column('uuid') eventId!: string;
  @Column('citext', { nullable: true }) @Field(() => String, NULLABLE) email!: string | null;
  @Column('text', { nullable: true }) linkHash!: string | null;
  @Column('timestamptz', { nullable: true }) linkExpiresAt!: Date | null;
  @Column('text', { nullable: true }) @Field(() => String, NULLABLE) name!: string | null;
  @Column('text', { nullable: true }) @Field(() => String, NULLABLE) phone!: string | null;
  @Column('timestamptz', { nullable: true }) @Field(() => Date, NULLABLE) givenAt!: Date | null;
  @Column('boolean') @Field(() => Boolean) isOnPaper!: boolean;
}

@InputType()
export class GuardianInput {
  @Field(() => String) name!: string;
  @Field(() => String, NULLABLE) phone?: string | null;
}

export type Consent = Omit<GuardianConsent, 'eventId' | 'linkHash' | 'linkExpiresAt'>;

/** A parent who registers their child consents by that act, so it comes first. */
export function findConsents(ctx: Context, registrationIds: string[]): Promise<Consent[]> {
  return ctx.db.query(
    `SELECT r.id AS "registrationId", greatest(r.created_at, child.created_at) AS "givenAt", parent.email, phone,
            parent.first_name || ' ' || parent.last_name AS name, FALSE AS "isOnPaper", 1 AS rank
     FROM registrations r JOIN users child ON child.id = r.user_id JOIN users parent ON parent.id = child.guardian_id
     LEFT JOIN profiles ON profiles.user_id = parent.id WHERE r.id = ANY($1) AND child.email IS NULL
     UNION ALL SELECT registration_id, given_at, email, phone, name, is_on_paper, 2
     FROM guardian_consents WHERE registration_id = ANY($1) ORDER BY rank`,
    [registrationIds],
  );
}

export const loadConsent = rowLoader(findConsents, (consent) => consent.registrationId);
