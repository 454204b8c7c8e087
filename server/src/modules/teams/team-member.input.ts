import { Field, InputType } from 'type-graphql';
import { z } from 'zod';
import { optionalText } from '../../kernel/validation.js';
import { type Area, AREAS } from '../../kernel/viewer.js';
import { AreaEnum, type TeamRole, TeamRoleEnum } from './team-member.entity.js';

@InputType()
export class TeamMemberInput {
  @Field(() => TeamRoleEnum) role!: TeamRole;
  @Field(() => [AreaEnum], { nullable: true }) areas?: Area[] | null;
  @Field(() => String, { nullable: true }) notes?: string | null;
}

export const postSchema = z
  .object({
    role: z.enum(TeamRoleEnum),
    areas: z
      .array(z.enum(AREAS))
      .nullish()
      .transform((areas) => (areas ? AREAS.filter((area) => areas.includes(area)) : null)),
    notes: optionalText('La note', 5_000),
  })
  .refine(({ role, areas }) => role === 'ORGANIZER' || !areas, {
    path: ['areas'],
    error: 'Seul un organisateur peut être limité à certains domaines.',
  });
