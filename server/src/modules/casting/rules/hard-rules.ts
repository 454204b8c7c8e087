import { alphabetically, quoted, typeset } from '../../../kernel/french.js';
import type { Player, Role } from './problem.js';

export const RULES = ['REFUSAL', 'THEME', 'GENDER', 'KIND', 'MINOR', 'AVOIDANCE', 'BAN', 'PIN'] as const;
export type Rule = (typeof RULES)[number];

export interface Breach {
  rule: Rule;
  text: string;
}

interface HardRule {
  /** Follows a count. */
  label: string;
  bars: (player: Player, role: Role) => boolean;
  explain: (player: Player, role: Role, roleName: string) => string;
}

const GENDER_WORDS = { MALE: 'masculin', FEMALE: 'féminin', NONBINARY: 'non binaire', OPEN: 'ouvert' };

function explainPin(player: Player, role: Role | null): string {
  const [who, what] = player.pinned ? [player, player.pinned] : [role?.pinnedTo, role];
  return `L’équipe a épinglé ${who?.name ?? ''} sur ${quoted(what?.name ?? '')}.`;
}

export const HARD_RULES: Record<Rule, HardRule> = {
  REFUSAL: {
    label: 'un refus',
    bars: ({ refusedIds }, { id }) => refusedIds.has(id),
    explain: ({ name }, _, roleName) => `${name} a refusé ${roleName}, ou l’une de ses factions.`,
  },
  THEME: {
    label: 'un thème refusé',
    bars: ({ refusedThemes }, { themes }) => themes.some((theme) => refusedThemes.has(theme)),
    explain: ({ name, refusedThemes }, { themes }, roleName) =>
      `${name} refuse un thème que porte ${roleName} : ${themes.filter((theme) => refusedThemes.has(theme)).join(', ')}.`,
  },
  GENDER: {
    label: 'le genre',
    bars: ({ genders }, { gender }) => gender !== 'OPEN' && genders.length > 0 && !genders.includes(gender),
    explain: ({ name }, { gender }, roleName) =>
      `${name} ne joue pas de rôle ${GENDER_WORDS[gender]}, comme ${roleName}.`,
  },
  KIND: {
    label: 'le tarif (PJ ou PNJ)',
    bars: ({ plays }, { kind }) => plays !== 'ANY' && plays !== kind,
    explain: ({ name }, { kind }, roleName) =>
      kind === 'PLAYER'
        ? `${name} ne joue que des PNJ, et ${roleName} est un PJ.`
        : `${name} ne joue que des PJ, et ${roleName} est un PNJ.`,
  },
  MINOR: {
    label: 'l’âge',
    bars: ({ isMinor }, { isBarredToMinors }) => isMinor && isBarredToMinors,
    explain: ({ name }, _, roleName) =>
      `${name} a moins de 18\u00a0ans, et ${roleName} est un rôle adulte ou romantique.`,
  },
  AVOIDANCE: {
    label: 'une personne à éviter',
    bars: ({ shunnedIds }, { id }) => shunnedIds.has(id),
    explain: ({ name }, _, roleName) =>
      `${name} doit éviter quelqu’un qui tient un rôle en relation avec ${roleName}.`,
  },
  BAN: {
    label: 'une interdiction de l’équipe',
    bars: ({ bannedIds }, { id }) => bannedIds.has(id),
    explain: ({ name }, _, roleName) => `L’équipe a interdit ${roleName} à ${name}.`,
  },
  PIN: {
    label: 'une épingle de l’équipe',
    bars: ({ pinned }, role) => pinned !== role && (pinned !== null || role.pinnedTo !== null),
    explain: explainPin,
  },
};

/** Whatever the others play. Null is playing nothing. */
export function rulesBarring(player: Player, role: Role | null): Rule[] {
  if (!role) return player.pinned ? ['PIN'] : [];
  return RULES.filter((rule) => HARD_RULES[rule].bars(player, role));
}

export function breachesOf(player: Player, role: Role | null): Breach[] {
  return rulesBarring(player, role).map((rule) => ({
    rule,
    text: typeset(
      role ? HARD_RULES[rule].explain(player, role, quoted(role.name)) : explainPin(player, null),
    ),
  }));
}

/** The same words from either side. */
export function clashOf(...sides: [Player, Role][]): Breach {
  const sorted = sides.toSorted(([a], [b]) => alphabetically(a.name, b.name) || (a.id < b.id ? -1 : 1));
  const people = sorted.map(([{ name }]) => name).join(' et ');
  const roles = sorted.map(([, { name }]) => quoted(name)).join(' et ');
  return { rule: 'AVOIDANCE', text: `${people} doivent s’éviter, mais ${roles} sont en relation.` };
}
