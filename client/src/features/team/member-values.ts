import * as z from 'zod/mini';
import { listOf } from '../../shared/format/text';
import type { Area, TeamMemberInput } from '../../shared/api/schema.generated';
import { optionalText } from '../../shared/forms/schema';
import { TEAM_ROLES } from '../../shared/people/team-roles';
import type { MemberFragment } from './team.generated';

export const AREA_WORDING: Record<Area, { label: string; hint: string }> = {
  STORY: { label: 'Histoire', hint: 'Personnages, intrigues, secrets et distribution.' },
  PARTICIPANTS: { label: 'Participants', hint: 'Coordonnées, inscriptions et invités.' },
  HEALTH: { label: 'Santé', hint: 'Régimes et besoins particuliers.' },
  MONEY: { label: 'Argent', hint: 'Le prix de chaque inscription.' },
  MESSAGES: { label: 'Messages', hint: 'Annonces et questions des joueurs.' },
};
export const AREAS = Object.keys(AREA_WORDING) as Area[];

export const memberSchema = z.object({
  email: z.string(),
  role: z.enum(['ORGANIZER', 'GAME_MASTER']),
  areas: z.record(z.string(), z.boolean()),
  notes: optionalText,
});
export type MemberValues = z.input<typeof memberSchema>;
export type MemberOutput = z.output<typeof memberSchema>;

type Standing = Pick<MemberFragment, 'role' | 'areas' | 'notes'>;

export function toMemberValues({ role, areas, notes }: Standing): MemberValues {
  return {
    email: '',
    role,
    areas: Object.fromEntries(AREAS.map((area) => [area, areas?.includes(area) ?? true])),
    notes: notes ?? '',
  };
}

export function toMemberInput({ role, areas, notes }: MemberOutput): TeamMemberInput {
  const chosen = AREAS.filter((area) => areas[area]);
  const isNarrowed = role === 'ORGANIZER' && chosen.length < AREAS.length;
  return { role, areas: isNarrowed ? chosen : null, notes };
}

/** `Organisateur`, or `Organisateur · histoire et messages seulement` when narrowed. */
export function describeStanding({ role, areas }: Standing): string {
  const { label } = TEAM_ROLES[role];
  if (!areas) return label;
  const names = listOf(areas.map((area) => AREA_WORDING[area].label.toLowerCase()));
  return `${label} · ${names || 'informations générales'} seulement`;
}
