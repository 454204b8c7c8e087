import { Column, Entity, PrimaryColumn } from 'typeorm';
import { graphqlEnum } from '../../../kernel/graphql-enum.js';
import type { Level } from '../../events/index.js';

export const ProfileVisibilityEnum = graphqlEnum('ProfileVisibility', [
  'PUBLIC',
  'FELLOW_PLAYERS',
  'PRIVATE',
]);
export type ProfileVisibility = keyof typeof ProfileVisibilityEnum;

/** Served as fields of `User`. The row exists once something is filled in. */
@Entity('profiles')
export class Profile {
  @PrimaryColumn('uuid') userId!: string;
  @Column('citext', { nullable: true }) username!: string | null;
  @Column('text', { nullable: true }) pronouns!: string | null;
  @Column('text', { nullable: true }) bio!: string | null;
  @Column('uuid', { nullable: true }) avatarId!: string | null;
  @Column('text') profileVisibility!: ProfileVisibility;
  @Column('text', { nullable: true }) phone!: string | null;
  @Column('text', { nullable: true }) address!: string | null;
  @Column('date', { nullable: true }) birthDate!: string | null;
  @Column('text', { nullable: true }) emergencyContactName!: string | null;
  @Column('text', { nullable: true }) emergencyContactPhone!: string | null;
  @Column('text') experienceLevel!: Level;
  @Column('text', { nullable: true }) larpExperience!: string | null;
  @Column('text', { nullable: true }) dietaryRestrictions!: string | null;
  @Column('text', { nullable: true }) specialNeeds!: string | null;
  @Column('timestamptz', { nullable: true }) photoConsentAt!: Date | null;
  @Column('timestamptz', { nullable: true }) healthConsentAt!: Date | null;
}

export const BLANK_PROFILE = { profileVisibility: 'FELLOW_PLAYERS', experienceLevel: 'BEGINNER' } as const;
