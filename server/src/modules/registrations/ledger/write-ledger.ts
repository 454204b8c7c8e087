import { z } from 'zod';
import type { Context, Transaction } from '../../../kernel/context.js';
import { dayOf } from '../../../kernel/days.js';
import { DomainEvent } from '../../../kernel/domain-event.js';
import { invalidFields, Refusal } from '../../../kernel/errors.js';
import { LIMITS } from '../../../kernel/limits.js';
import { formatAmount } from '../../../kernel/money.js';
import { findOrRefuse, newId } from '../../../kernel/rows.js';
import { isId, optionalDay, optionalLine, parseInput } from '../../../kernel/validation.js';
import { GameEvent } from '../../events/index.js';
import { findRegistration, lockRegistration } from '../find-registration.js';
import { journalRegistrations } from '../journal.js';
import type { Registration } from '../registration.entity.js';
import { balanceOf, findLedgerLines } from './balance.js';
import { type LedgerKind, LedgerLine, type LedgerLineInput } from './ledger-line.entity.js';

const DEFAULT_LABELS = { DISCOUNT: 'Remise', PAYMENT: 'Paiement', REFUND: 'Remboursement' };

/** Of a line entered by hand, under the event's lock. A handler may refuse. */
export const lineEntered = new DomainEvent<{ event: GameEvent; registration: Registration; line: Draft }>();

const lineFields = z.object({
  id: z.string().refine(isId, 'L’identifiant doit être un UUID en minuscules.').nullish(),
  amountCents: z
    .int()
    .min(1, 'Le montant doit être supérieur à 0.')
    .max(LIMITS.amountCents, 'Le montant ne peut pas dépasser 10\u202f000\u00a0€.'),
  label: optionalLine('Le libellé'),
  valueDay: optionalDay('La date'),
});

type Draft = Pick<LedgerLine, 'id' | 'kind' | 'amountCents' | 'label' | 'method' | 'reversesId' | 'valueDay'>;

function movesMoney(kind: LedgerKind): boolean {
  return kind === 'PAYMENT' || kind === 'REFUND';
}

function faultOf(lines: LedgerLine[], draft: Draft): string | null {
  const [before, after] = [balanceOf(lines), balanceOf([...lines, draft])];
  if (after.chargedCents < 0)
    return `Les remises dépasseraient le total à payer (${formatAmount(before.chargedCents)}).`;
  return after.paidCents < 0
    ? `Les remboursements dépasseraient le total versé (${formatAmount(before.paidCents)}).`
    : null;
}

async function append(
  tx: Transaction,
  event: GameEvent,
  registration: Registration,
  draft: Draft,
): Promise<Registration> {
  const { id: registrationId, eventId } = registration;
  const authorId = tx.requireViewer().id;
  await tx.db.insert(LedgerLine, { ...draft, eventId, registrationId, authorId, createdAt: tx.now });
  await journalRegistrations(tx, 'ledger.written', [registration], {
    kind: draft.kind,
    cents: draft.amountCents,
  });
  await lineEntered.emit(tx, { event, registration, line: draft });
  return findRegistration(tx, registrationId);
}

export async function addLedgerLine(
  tx: Transaction,
  registrationId: string,
  input: LedgerLineInput,
): Promise<Registration> {
  const { id, amountCents, label: given, valueDay = null } = parseInput(lineFields, input);
  const { kind } = input;
  const label = given ?? (kind === 'CHARGE' ? null : DEFAULT_LABELS[kind]);
  if (!label) throw invalidFields({ label: 'Dites à quoi correspond ce supplément.' });
  const method = movesMoney(kind) ? input.method : null;
  if (method === undefined || (movesMoney(kind) && !method))
    throw invalidFields({ method: 'Indiquez le moyen de paiement.' });
  if (method === 'HELLOASSO' || method === 'STRIPE')
    throw invalidFields({
      method:
        'Ce qui passe par le compte de paiement en ligne s’inscrit tout seul. Pour le reste, choisissez « Autre ».',
    });

  const { event, registration } = await lockRegistration(tx, registrationId);
  if (valueDay && valueDay > dayOf(tx.now, event.timeZone))
    throw invalidFields({ valueDay: 'La date ne peut pas être dans le futur.' });
  const twin = id ? await tx.db.findOneBy(LedgerLine, { id }) : null;
  if (twin) {
    if (twin.registrationId === registrationId && twin.kind === kind && twin.amountCents === amountCents)
      return registration;
    throw new Refusal('CONFLICT', 'Une autre ligne a déjà été enregistrée depuis ce formulaire.');
  }
  const draft = { id: id ?? newId(), kind, amountCents, label, method, valueDay, reversesId: null };
  const fault = faultOf(await findLedgerLines(tx, [registrationId]), draft);
  if (fault) throw invalidFields({ amountCents: fault });
  return append(tx, event, registration, draft);
}

export function findLedgerLine(ctx: Context, id: string): Promise<LedgerLine> {
  return findOrRefuse(ctx.db, LedgerLine, id, 'Ligne non trouvée');
}

export function isReversible(line: LedgerLine, lines: LedgerLine[]): boolean {
  return (
    line.authorId !== null &&
    line.reversesId === null &&
    !lines.some(({ reversesId }) => reversesId === line.id)
  );
}

export function reversalOf({ id, kind, method, amountCents, label }: LedgerLine): Draft {
  return {
    id: newId(),
    kind,
    method,
    amountCents: -amountCents,
    label: `Annulation\u00a0: ${label}`,
    reversesId: id,
    valueDay: null,
  };
}

export async function reverseLedgerLine(tx: Transaction, id: string): Promise<Registration> {
  const line = await findLedgerLine(tx, id);
  const { event, registration } = await lockRegistration(tx, line.registrationId);
  const lines = await findLedgerLines(tx, [registration.id]);
  if (lines.some(({ reversesId }) => reversesId === id)) return registration;
  if (!isReversible(line, lines))
    throw new Refusal(
      'INVALID_STATE',
      'Cette ligne ne s’annule pas : ajoutez plutôt une remise ou un supplément.',
    );
  const { kind } = line;
  const draft = reversalOf(line);
  const fault = faultOf(lines, draft);
  if (fault) throw new Refusal('INVALID_STATE', fault);
  if (kind === 'DISCOUNT' && balanceOf([...lines, draft].filter((one) => one.kind === kind)).chargedCents > 0)
    throw new Refusal('INVALID_STATE', 'Cette remise a déjà été reprise.');
  return append(tx, event, registration, draft);
}

/** Accounts must outlive the event that they belong to. */
export async function archiveIfPaid(tx: Transaction, { id: eventId }: GameEvent): Promise<void> {
  const isArchived = await tx.db.existsBy(LedgerLine, { eventId, kind: 'PAYMENT' });
  await tx.db.update(GameEvent, eventId, { isArchived });
}
