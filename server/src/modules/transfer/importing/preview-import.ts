import { counted, formatDay, formatNumber, typeset } from '../../../kernel/french.js';
import { LIMITS } from '../../../kernel/limits.js';
import { formatAmount } from '../../../kernel/money.js';
import { hashToken } from '../../../kernel/secrets.js';
import { displayNameOf } from '../../accounts/index.js';
import { STATUS_NAMES } from '../text.js';
import type { ImportSettings } from './import.inputs.js';
import type { ImportPreview, ImportRow } from './import.types.js';
import type { Plan, Step } from './plan-import.js';
import type { FileReading } from './read-import.js';

type Fact = [label: string, value: string | null | undefined | false];

function changesOf({
  entry,
  match,
  tier,
  movesTier,
  status,
  contact,
  answers,
  moneyCents,
  membership,
}: Step): string[] {
  const before = match?.known.registration.status;
  const { phone, birthDate } = match ? contact : entry;
  const facts: Fact[] = [
    ['Statut', before && before !== status && `${STATUS_NAMES[before]} → ${STATUS_NAMES[status]}`],
    ['Tarif', (!match || movesTier) && tier.name],
    ['Prénom', contact.firstName],
    ['Nom', contact.lastName],
    ['E-mail', contact.email],
    ['Téléphone', phone],
    ['Questionnaire', answers.length > 0 && counted(answers.length, 'réponse')],
    ['Naissance', birthDate && formatDay(birthDate)],
    [
      'Adhésion',
      membership &&
        (membership.isMember ? 'non demandée, le billet étant payé' : formatAmount(membership.cents)),
    ],
    [moneyCents > 0 ? 'Paiement' : 'Remboursement', moneyCents !== 0 && formatAmount(Math.abs(moneyCents))],
  ];
  return facts.flatMap(([label, value]) => (value ? `${label}\u00a0: ${value}` : []));
}

function rowOf(step: Step): ImportRow {
  const { entry, match, status, isTurnedAway } = step;
  const details = changesOf(step);
  const outcome = !match ? 'CREATED' : details.length > 0 ? 'UPDATED' : 'UNCHANGED';
  if (isTurnedAway)
    details.push(status === 'WAITING_LIST' ? 'Plus de place' : 'Plus de place dans son nouveau tarif');
  if (step.carried)
    details.push(`Dont ${formatAmount(step.carried.cents)} repris de son inscription annulée`);
  const { paidCents: held = 0, record } = match?.known ?? {};
  if (
    entry.paidCents !== null &&
    entry.paidCents !== held &&
    entry.paidCents - (record?.paidCents ?? 0) > Math.max(step.moneyCents, 0)
  )
    details.push(
      `À vérifier\u00a0: le fichier indique ${formatAmount(entry.paidCents)}, et des paiements ont déjà été saisis`,
    );
  if (status === 'CANCELLED' && entry.status !== status)
    details.push('Inscription annulée dans Coulisses, qui le reste');
  return { line: entry.line, name: displayNameOf(entry), email: entry.email, outcome, status, details };
}

function refusalOf(
  { tiers, namedTierCount, liveCount, room }: Plan,
  { overflow }: ImportSettings,
): string | null {
  if (liveCount > LIMITS.registrationsPerEvent)
    return `Un événement est limité à ${formatNumber(LIMITS.registrationsPerEvent)} inscriptions : ce fichier en ferait ${formatNumber(liveCount)}.`;
  if (namedTierCount + tiers.filter(({ isCreated }) => isCreated).length > LIMITS.tiersPerEvent)
    return `Un événement est limité à ${LIMITS.tiersPerEvent} tarifs : vérifiez la colonne des tarifs, ou regroupez-les.`;
  return room.overflowCount > 0 && !overflow ? room.overflowAdvice : null;
}

export function previewOf(file: FileReading, plan: Plan, settings: ImportSettings): ImportPreview {
  const { steps, tiers, room, pausesOffers } = plan;
  const rows = steps.map(rowOf);
  const count = (outcome: ImportRow['outcome']): number =>
    rows.filter((row) => row.outcome === outcome).length;
  const refusal = refusalOf(plan, settings);
  return {
    ...file.shown,
    tiers,
    rows,
    counts: { created: count('CREATED'), updated: count('UPDATED'), unchanged: count('UNCHANGED') },
    overflowCount: room.overflowCount,
    pausesOffers,
    refusal: file.refusal ?? (refusal && typeset(refusal)),
    fingerprint: hashToken(JSON.stringify([rows, tiers, [...room.raises], pausesOffers])),
  };
}
