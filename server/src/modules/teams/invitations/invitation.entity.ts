import { addHours } from 'date-fns/addHours';
import { Column, Entity, PrimaryColumn } from 'typeorm';
import { graphqlEnum } from '../../../kernel/graphql-enum.js';
import type { Area } from '../../../kernel/viewer.js';
import type { TeamRole } from '../team-member.entity.js';

export const LIFETIME_HOURS = 30 * 24;

export const InvitationStateEnum = graphqlEnum('InvitationState', [
  'PENDING',
  'ACCEPTED',
  'DECLINED',
  'EXPIRED',
]);
export type InvitationState = keyof typeof InvitationStateEnum;

/** Holds no token: only the verified owner of its address can accept, so a forwarded mail opens nothing. */
@Entity('invitations')
export class Invitation {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid') eventId!: string;
  @Column('citext') email!: string;
  /** Null for a guest. */
  @Column('text', { nullable: true }) role!: TeamRole | null;
  @Column('text', { array: true, nullable: true }) areas!: Area[] | null;
  @Column('text', { nullable: true }) notes!: string | null;
  @Column('uuid') inviterId!: string;
  @Column('timestamptz') sentAt!: Date;
  @Column('boolean') isDeclined!: boolean;
  /** The guest who accepted. */
  @Column('uuid', { nullable: true }) userId!: string | null;
}

export function expiryOf({ sentAt }: Invitation): Date {
  return addHours(sentAt, LIFETIME_HOURS);
}

export function stateOf(invitation: Invitation, now: Date): InvitationState {
  if (invitation.userId) return 'ACCEPTED';
  if (invitation.isDeclined) return 'DECLINED';
  return expiryOf(invitation) <= now ? 'EXPIRED' : 'PENDING';
}
