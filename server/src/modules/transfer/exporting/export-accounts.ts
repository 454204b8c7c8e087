import { ArgsType, Field, ID } from 'type-graphql';
import { dayOf } from '../../../kernel/days.js';
import { alphabetically } from '../../../kernel/french.js';
import { graphqlEnum } from '../../../kernel/graphql-enum.js';
import type { SheetCell } from '../../../kernel/ports.js';
import type { RequestContext } from '../../../kernel/request-context.js';
import { loadUser } from '../../accounts/index.js';
import { recordAudit } from '../../audit/index.js';
import { type GameEvent, requireEvent } from '../../events/index.js';
import {
  findTierNames,
  loadStandings,
  receiptNumberOf,
  sideShares,
  type Standing,
  totalsOf,
} from '../../payments/index.js';
import { type LedgerLine, METHOD_NAMES } from '../../registrations/index.js';
import { type ExportedFile, FormatEnum, writeExport } from './exported-file.js';

const ListEnum = graphqlEnum('AccountingList', ['JOURNAL', 'BALANCES']);

@ArgsType()
export class AccountingArgs {
  @Field(() => ID) eventId!: string;
  @Field(() => ListEnum, { defaultValue: 'JOURNAL' }) list!: keyof typeof ListEnum;
  @Field(() => FormatEnum, { defaultValue: 'XLSX' }) format!: keyof typeof FormatEnum;
}

/** `who` holds the cells of `WHO`. */
type Account = Standing & { who: string[] };

const WHO = ['Nom', 'Prénom', 'Référence', 'Tarif'];

const KINDS = { DISCOUNT: 'Remise', PAYMENT: 'Paiement', REFUND: 'Remboursement' };
const PURPOSES = { MEMBERSHIP: 'Adhésion', DONATION: 'Don', CANCELLED_EVENT: 'Annulation de l’événement' };

function natureOf({ kind, purpose, subjectId }: LedgerLine): string {
  if (kind !== 'CHARGE') return KINDS[kind];
  return purpose ? PURPOSES[purpose] : subjectId ? 'Vente' : 'Supplément';
}

function journal(accounts: Account[], { timeZone }: GameEvent): SheetCell[][] {
  const rows = accounts
    .flatMap((account) => account.lines.map((line) => ({ line, account })))
    .sort((a, b) => a.line.position - b.line.position)
    .map(({ line, account }): SheetCell[] => {
      const { kind, amountCents, method, onlinePaymentId } = line;
      const recordedOn = dayOf(line.createdAt, timeZone);
      const cents = kind === 'DISCOUNT' ? -amountCents : amountCents;
      return [
        { day: line.valueDay ?? recordedOn },
        ...account.who,
        natureOf(line),
        line.label,
        kind === 'CHARGE' || kind === 'DISCOUNT' ? { cents } : null,
        kind === 'PAYMENT' ? { cents } : null,
        kind === 'REFUND' ? { cents } : null,
        method && METHOD_NAMES[method],
        receiptNumberOf(line),
        account.onlinePayments.find(({ id }) => id === onlinePaymentId)?.externalId ?? null,
        { day: recordedOn },
      ];
    });
  const titles = [
    'Nature',
    'Libellé',
    'Facturé',
    'Encaissé',
    'Remboursé',
    'Moyen',
    'Reçu',
    'Identifiant du prestataire',
  ];
  return [['Date', ...WHO, ...titles, 'Saisi le'], ...rows];
}

function balances(accounts: Account[]): SheetCell[][] {
  const rows = accounts
    .toSorted((a, b) => alphabetically(a.who.join(' '), b.who.join(' ')))
    .map((account) => {
      const totals = totalsOf([account]);
      const { membership, donation } = sideShares(account);
      const amounts = [
        ...[totals.expectedCents, membership.expectedCents, donation.expectedCents, totals.receivedCents],
        ...[totals.refundedCents, totals.outstandingCents, account.overdueCents, totals.toRefundCents],
      ];
      return [...account.who, ...amounts.map((cents) => ({ cents }))];
    });
  const titles = [
    'Attendu',
    'Dont adhésion',
    'Dont don',
    'Encaissé',
    'Remboursé',
    'Reste dû',
    'Dont en retard',
    'À rembourser',
  ];
  return [[...WHO, ...titles], ...rows];
}

export async function exportAccounts(
  ctx: RequestContext,
  { eventId, list, format }: AccountingArgs,
): Promise<ExportedFile> {
  const event = await requireEvent(ctx, eventId);
  const tierNames = await findTierNames(ctx, [eventId]);
  const accounts = await Promise.all(
    (await loadStandings(ctx, event)).map(async (standing) => {
      const { userId, tierId } = standing.registration;
      const user = await loadUser(ctx, userId);
      const tier = tierNames.find(({ id }) => id === tierId);
      return {
        ...standing,
        who: [user?.lastName ?? '', user?.firstName ?? '', standing.reference, tier?.name ?? ''],
      };
    }),
  );
  const [name, rows] =
    list === 'JOURNAL' ? ['Journal', journal(accounts, event)] : ['Soldes', balances(accounts)];
  const file = await writeExport(ctx, rows, { name, event, format });
  await recordAudit(ctx, 'accounts.exported', { eventId, details: { list: name } });
  return file;
}
