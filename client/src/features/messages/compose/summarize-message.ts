import { listOf } from '../../../shared/format/text';
import type { Summary } from '../../../shared/forms/use-versioned-form';
import { showWallTime } from '../../../shared/forms/wall-time';
import type { ComposeDeskQuery } from './compose.generated';
import type { MessageValues } from './message-values';
import { AUDIENCES, FLAGS, STATUSES, TIMINGS } from './wording';

const yesOrNo = (isOn: boolean): string => (isOn ? 'Oui' : 'Non');

export function summarizeMessage(
  values: MessageValues,
  campaigns: ComposeDeskQuery['campaigns'],
): Summary<MessageValues> {
  const { statuses, flags, tierIds, factionIds, requirementIds } = values.segment;
  const conditions = [
    ...statuses.map((status) => STATUSES[status]),
    ...flags.map((flag) => FLAGS[flag]),
    tierIds.length > 0 && 'Certains tarifs',
    factionIds.length > 0 && 'Certaines factions',
    requirementIds.length > 0 && 'Pièces manquantes',
  ];
  return {
    id: { label: 'Identifiant', text: values.id },
    recipientType: { label: 'Destinataires', text: AUDIENCES[values.recipientType] },
    includesTeam: { label: 'Copie à l’équipe', text: yesOrNo(values.includesTeam) },
    people: { label: 'Personnes choisies', text: listOf(values.people.map(({ name }) => name)) },
    segment: { label: 'Segment', text: conditions.filter(Boolean).join(', ') },
    subject: { label: 'Sujet', text: values.subject },
    content: { label: 'Message', text: values.content },
    isUrgent: { label: 'Urgent', text: yesOrNo(values.isUrgent) },
    hasSms: { label: 'Envoi par SMS', text: yesOrNo(values.hasSms) },
    smsText: { label: 'Texte du SMS', text: values.smsText },
    schedule: { label: 'Envoi', text: TIMINGS[values.schedule] },
    at: { label: 'Date et heure', text: showWallTime(values.at) },
    days: { label: 'Nombre de jours', text: values.days },
    time: { label: 'Heure', text: values.time },
    campaignId: { label: 'Campagne', text: campaigns.find(({ id }) => id === values.campaignId)?.name ?? '' },
  };
}
