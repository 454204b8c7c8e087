import type { RecipientType, RegistrationStatus } from '../../../shared/api/schema.generated';
import { capitalize, count, eitherOf, quote } from '../../../shared/format/text';
import type { SegmentChoicesQuery } from '../compose/audience.generated';
import { FLAGS } from '../compose/wording';
import type { MessageAudienceFragment } from './summary.generated';

type Names = SegmentChoicesQuery['segmentOptions'];

const RECIPIENTS: Record<RecipientType, string> = {
  ALL_USERS: 'Tous les utilisateurs',
  PARTICIPANTS: 'Participants',
  ORGANIZERS: 'Organisateurs',
  CHOSEN: 'Personnes choisies',
  SEGMENT: 'Inscrits',
};

const STATUSES: Record<RegistrationStatus, string> = {
  CONFIRMED: 'confirmés',
  PENDING: 'en attente',
  WAITING_LIST: 'sur liste d’attente',
  CANCELLED: 'désinscrits',
};

/** Counts them when one is unknown: deleted since, or not for this viewer to read. */
function nameAll(
  ids: string[],
  known: Names['tiers' | 'factions'] = [],
  one: string,
  many: string,
): string[] {
  if (ids.length === 0) return [];
  const names = known.filter(({ id }) => ids.includes(id)).map(({ name }) => quote(name));
  return [names.length === ids.length ? `${one} ${eitherOf(names)}` : count(ids.length, one, many)];
}

function describeSegment(segment: NonNullable<MessageAudienceFragment['segment']>, names?: Names): string {
  return [
    capitalize(eitherOf(segment.statuses.map((status) => STATUSES[status]))) || RECIPIENTS.SEGMENT,
    ...nameAll(segment.tierIds, names?.tiers, 'tarif', 'tarifs'),
    ...nameAll(segment.factionIds, names?.factions, 'faction', 'factions'),
    ...nameAll(segment.requirementIds, names?.requirements, 'pièce manquante', 'pièces manquantes'),
    ...segment.flags.map((flag) => FLAGS[flag].toLowerCase()),
  ].join(', ');
}

/** `Confirmés, tarif « PNJ », reste à payer, et l’équipe` */
export function describeAudience(message: MessageAudienceFragment, names?: Names): string {
  const { kind, recipientType, segment, includesTeam } = message;
  if (kind === 'WELCOME') return 'Chaque personne dont la place est confirmée';
  const audience = segment ? describeSegment(segment, names) : RECIPIENTS[recipientType];
  return includesTeam && recipientType !== 'ORGANIZERS' ? `${audience}, et l’équipe` : audience;
}
