import { Any } from 'typeorm';
import type { Context, Transaction } from '../../../kernel/context.js';
import { Refusal } from '../../../kernel/errors.js';
import { fold } from '../../../kernel/french.js';
import { insertAll, newId } from '../../../kernel/rows.js';
import { isId } from '../../../kernel/validation.js';
import { recordAudit } from '../../audit/index.js';
import { GameEvent, lockEvent, rereadEvent } from '../../events/index.js';
import { changeRecord, createRecords, inviteRecords } from '../../participants/index.js';
import { insertAnswers } from '../../questionnaires/index.js';
import {
  allocateSeats,
  appendToQueue,
  closeRegistrations,
  confirmSeats,
  enrol,
  findTiers,
  insertTier,
  journalRegistrations,
  LedgerLine,
  moveToTier,
  randomAccessCode,
  type Registration,
  shiftLimits,
} from '../../registrations/index.js';
import { fileGone, ImportFile } from './import-file.js';
import { ImportRecord } from './import-record.entity.js';
import type { ImportArgs } from './import.inputs.js';
import type { ImportCounts } from './import.types.js';
import { identityHashOf } from './match-people.js';
import { type Plan, planImport, type Step } from './plan-import.js';
import { previewOf } from './preview-import.js';
import { readImport } from './read-import.js';

type Placed = Pick<Registration, 'id' | 'eventId' | 'userId' | 'status'> & { step: Step };

/** With a code: a staff ticket read in a file must not go on public sale. */
async function createTiers(tx: Transaction, event: GameEvent, { tiers, steps }: Plan): Promise<void> {
  for (const { name, priceCents } of tiers.filter(({ isCreated }) => isCreated))
    await insertTier(tx, event, { name, priceCents, accessCode: randomAccessCode() });
  const ids = new Map((await findTiers(tx, [event.id])).map(({ id, name }) => [fold(name), id]));
  for (const { tier } of steps) tier.id = ids.get(tier.id) ?? tier.id;
}

async function updateKnown(tx: Transaction, eventId: string, steps: Step[]): Promise<Placed[]> {
  const known = steps.flatMap((step) =>
    step.match ? { step, registration: step.match.known.registration } : [],
  );
  const becoming = (status: Registration['status']): typeof known =>
    known.filter(({ step, registration }) => step.status === status && registration.status !== status);
  const [cancelled, queued, seated] = [
    becoming('CANCELLED'),
    becoming('WAITING_LIST'),
    becoming('CONFIRMED'),
  ];

  await closeRegistrations(
    tx,
    cancelled.map(({ registration }) => registration),
  );
  for (const { step, registration } of known) {
    if (step.movesTier) await moveToTier(tx, registration, step.tier.id, step.tier.priceCents);
    if (Object.keys(step.contact).length > 0) await changeRecord(tx, registration.userId, step.contact);
  }
  await appendToQueue(
    tx,
    eventId,
    queued.map(({ registration }) => registration.id),
  );
  await confirmSeats(
    tx,
    seated.map(({ step, registration: { id, priceCents, membershipCents } }) => ({
      id,
      membershipCents,
      priceCents: step.movesTier ? step.tier.priceCents : priceCents,
    })),
  );
  return known.map(({ step, registration }) => ({ ...registration, status: step.status, step }));
}

async function addNewcomers(tx: Transaction, eventId: string, steps: Step[]): Promise<Placed[]> {
  const people = steps
    .filter(({ match }) => !match)
    .map((step) => ({
      ...step.entry,
      step,
      tierId: step.tier.id,
      priceCents: step.tier.priceCents,
      isMember: step.membership?.isMember,
      status: step.status === 'CONFIRMED' ? ('WAITING_LIST' as const) : step.status,
    }));
  const added = await enrol(tx, eventId, await createRecords(tx, eventId, people));
  await confirmSeats(
    tx,
    added.filter(({ step }) => step.status === 'CONFIRMED'),
  );
  return added;
}

async function enterMoney(tx: Transaction, placed: Placed[]): Promise<void> {
  const lines = placed.flatMap(({ id, eventId, step: { moneyCents, carried } }) => {
    const line = (registrationId: string, cents: number, label: string): Partial<LedgerLine> => ({
      id: newId(),
      eventId,
      registrationId,
      kind: cents > 0 ? 'PAYMENT' : 'REFUND',
      amountCents: Math.abs(cents),
      label,
      method: 'OTHER',
      authorId: tx.requireViewer().id,
      createdAt: tx.now,
    });
    return [
      ...(carried ? [line(carried.from.id, -carried.cents, 'Report sur la nouvelle inscription')] : []),
      ...(moneyCents === 0
        ? []
        : [line(id, moneyCents, moneyCents > 0 ? 'Paiement importé' : 'Remboursement importé')]),
    ];
  });
  await insertAll(tx.db, LedgerLine, lines);
}

async function remember(tx: Transaction, placed: Placed[]): Promise<void> {
  // Our own export says nothing of what the ticket shop last said.
  const records = placed
    .filter(({ step }) => step.match?.by !== 'OWN_EXPORT')
    .map(({ id, eventId, step: { entry, tier, match } }) => ({
      registrationId: id,
      eventId,
      identityHash: identityHashOf(entry),
      externalId: entry.externalId ?? match?.known.record?.externalId,
      status: entry.status,
      tierId: isId(tier.id) ? tier.id : (match?.known.registration.tierId ?? tier.id),
      paidCents: entry.paidCents ?? match?.known.record?.paidCents ?? 0,
    }));
  await tx.db.delete(ImportRecord, {
    registrationId: Any(records.map(({ registrationId }) => registrationId)),
  });
  await insertAll(tx.db, ImportRecord, records);
}

export async function applyImport(
  ctx: Context,
  args: ImportArgs,
  fingerprint: string,
  invite: boolean,
): Promise<ImportCounts> {
  const file = await readImport(ctx, args);
  const { eventId, fileId, settings } = args;
  return ctx.transaction(async (tx) => {
    const event = await lockEvent(tx, eventId);
    if (!(await tx.db.delete(ImportFile, fileId)).affected) throw fileGone();
    const plan = await planImport(tx, event, file.entries, settings);
    const preview = previewOf(file, plan, settings);
    if (preview.fingerprint !== fingerprint)
      throw new Refusal(
        'CONFLICT',
        'Les inscriptions ont changé depuis l’aperçu. Rien n’a été importé : relisez-le.',
      );
    if (preview.refusal) throw new Refusal('VALIDATION', preview.refusal);

    await shiftLimits(tx, event, plan.room.raises);
    await createTiers(tx, event, plan);
    if (plan.pausesOffers)
      await tx.db.update(GameEvent, eventId, { offersPaused: true, version: () => 'version + 1' });
    const known = await updateKnown(tx, eventId, plan.steps);
    const added = await addNewcomers(tx, eventId, plan.steps);
    await enterMoney(tx, [...known, ...added]);
    await insertAnswers(
      tx,
      [...known, ...added].flatMap(({ id, step }) =>
        step.answers.map((answer) => ({ ...answer, registrationId: id })),
      ),
    );
    await remember(tx, [...known, ...added]);

    const updatedLines = new Set(
      preview.rows.filter(({ outcome }) => outcome === 'UPDATED').map(({ line }) => line),
    );
    await journalRegistrations(tx, 'registration.imported', added);
    await journalRegistrations(
      tx,
      'registration.reimported',
      known.filter(({ step }) => updatedLines.has(step.entry.line)),
    );
    await recordAudit(tx, 'participants.imported', {
      eventId,
      details: { count: added.length + updatedLines.size },
    });
    if (invite) await inviteRecords(tx, event, added);
    await allocateSeats(tx, await rereadEvent(tx, eventId));
    return preview.counts;
  });
}
