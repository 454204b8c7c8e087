import { dayOf } from '../../../kernel/days.js';
import type { Download } from '../../../kernel/download.js';
import { Refusal } from '../../../kernel/errors.js';
import { formatDay } from '../../../kernel/french.js';
import { formatAmount } from '../../../kernel/money.js';
import type { PrintBlock } from '../../../kernel/ports.js';
import type { RequestContext } from '../../../kernel/request-context.js';
import { isId } from '../../../kernel/validation.js';
import { displayNameOf, User } from '../../accounts/index.js';
import { GameEvent } from '../../events/index.js';
import {
  balanceOf,
  findLedgerLines,
  findRegistration,
  isOwn,
  LedgerLine,
  METHOD_NAMES,
} from '../../registrations/index.js';
import { Payee } from '../accounts/payee.js';
import { receiptNumberOf, referenceOf } from '../references.js';
import { isTreasurer } from '../standing/abilities.js';

function signed(cents: number): string {
  return `${cents < 0 ? '−' : ''}${formatAmount(Math.abs(cents))}`;
}

/** The account as it stood at the payment, so that a receipt reads the same later on. */
function statement(lines: LedgerLine[]): PrintBlock[] {
  const { chargedCents, paidCents, dueCents } = balanceOf(lines);
  const rows = lines
    .filter(({ kind }) => kind === 'CHARGE' || kind === 'DISCOUNT')
    .map(({ kind, label, amountCents }) => [label, signed(kind === 'DISCOUNT' ? -amountCents : amountCents)]);
  const totals = [
    ['Total à payer', signed(chargedCents)],
    ['Total versé, ce paiement compris', signed(paidCents)],
    [dueCents < 0 ? 'Trop-perçu' : 'Reste à payer', signed(Math.abs(dueCents))],
  ];
  return [
    { type: 'section', text: 'Compte à la date du paiement' },
    { type: 'account', rows, totals },
  ];
}

function laterChanges(line: LedgerLine, since: LedgerLine[]): PrintBlock[] {
  if (since.some(({ reversesId }) => reversesId === line.id))
    return [{ type: 'section', text: 'Ce paiement a été annulé\u00a0: ce reçu n’est plus valable.' }];
  const refundedCents = -balanceOf(since.filter(({ kind }) => kind === 'REFUND')).paidCents;
  return refundedCents > 0
    ? [
        {
          type: 'subtitle',
          text: `Remboursé depuis, sur cette inscription\u00a0: ${formatAmount(refundedCents)}.`,
        },
      ]
    : [];
}

/** A payer keeps their receipts, even once the event is no longer theirs to see. */
export async function printReceipt(ctx: RequestContext, id: string): Promise<Download> {
  const line = isId(id) ? await ctx.db.findOneBy(LedgerLine, { id }) : null;
  const number = line && receiptNumberOf(line);
  const registration = line && (await findRegistration(ctx, line.registrationId));
  if (!number || !registration || !(isOwn(ctx, registration) || isTreasurer(ctx, line.eventId)))
    throw new Refusal('NOT_FOUND', 'Reçu non trouvé');

  const event = await ctx.db.findOneOrFail(GameEvent, { where: { id: line.eventId }, withDeleted: true });
  const nameOf = async (userId: string): Promise<string> =>
    displayNameOf(await ctx.db.findOneByOrFail(User, { id: userId }));
  const payee = await ctx.db.findOneBy(Payee, { eventId: event.id });
  const lines = await findLedgerLines(ctx, [registration.id]);
  const title = `Reçu n° ${number}`;
  const issuer = payee?.name ?? (await nameOf(event.ownerId));
  const day = event.eventDate && formatDay(dayOf(event.eventDate, event.timeZone));
  const facts = [
    ['Reçu par', [issuer, payee?.address].filter(Boolean).join('\n')],
    ['Pour l’inscription de', await nameOf(registration.userId)],
    ['Événement', day ? `${event.title}, le ${day}` : event.title],
    ['Date du paiement', formatDay(line.valueDay ?? dayOf(line.createdAt, event.timeZone))],
    ['Moyen de paiement', METHOD_NAMES[line.method ?? 'OTHER']],
    ['Libellé', line.label],
    ['Référence', referenceOf(registration)],
  ];
  const blocks: PrintBlock[] = [
    { type: 'title', text: 'Reçu de paiement', overline: issuer },
    {
      type: 'lead',
      markdown: `N°\u00a0${number} · Montant reçu\u00a0: **${formatAmount(line.amountCents)}**`,
    },
    ...laterChanges(
      line,
      lines.filter(({ position }) => position > line.position),
    ),
    { type: 'facts', rows: facts },
    ...statement(lines.filter(({ position }) => position <= line.position)),
    {
      type: 'closing',
      text: 'Ce reçu atteste un paiement. Ce n’est ni une facture ni un reçu fiscal.',
    },
  ];
  const booklets = [{ title, foot: title, blocks }];
  const bytes = await ctx.services.pdfs.write({
    title,
    date: line.createdAt,
    booklets,
    readPicture: () => Promise.resolve(undefined),
  });
  return { name: `Reçu ${number}.pdf`, contentType: 'application/pdf', bytes };
}
