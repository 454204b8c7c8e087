import { tz } from '@date-fns/tz';
import { format } from 'date-fns/format';
import type { SheetCell } from '../../../kernel/ports.js';
import type { RequestContext } from '../../../kernel/request-context.js';
import { loadUser } from '../../accounts/index.js';
import { eventAbilitiesOf, type GameEvent } from '../../events/index.js';
import { findTeamColumns, loadConsent, loadMissing, loadNotes } from '../../participants/index.js';
import { findQuestions } from '../../questionnaires/index.js';
import {
  balanceOf,
  findOptions,
  findTiers,
  loadChosenOptions,
  loadLedger,
  type Registration,
} from '../../registrations/index.js';
import { STATUS_NAMES } from '../text.js';
import {
  birthColumn,
  type Column,
  dietColumn,
  emergencyColumns,
  fillSheet,
  nameColumns,
  needsColumn,
  ofProfile,
  phoneCell,
  questionColumns,
  teamColumn,
} from './columns.js';

function contactColumns(ctx: RequestContext): Column[] {
  const address: Column[1] = async ({ id, userId }) => {
    const [user, consent] = await Promise.all([loadUser(ctx, userId), loadConsent(ctx, id)]);
    return user?.email ?? user?.contactEmail ?? (user?.guardianId ? consent?.email : null) ?? null;
  };
  return [
    ['E-mail', address],
    ['Téléphone', ofProfile(ctx, ({ phone }) => phoneCell(phone))],
    birthColumn(ctx),
  ];
}

function moneyColumns(ctx: RequestContext): Column[] {
  const totals = [
    ['Total à payer', 'chargedCents'],
    ['Montant payé', 'paidCents'],
    ['Reste à payer', 'dueCents'],
  ] as const;
  return totals.map(([title, total]) => [
    title,
    async ({ id }) => ({ cents: balanceOf(await loadLedger(ctx, id))[total] }),
  ]);
}

async function followUpColumns(ctx: RequestContext, eventId: string): Promise<Column[]> {
  const options = (await findOptions(ctx, [eventId])).map(({ id: optionId, name }): Column => [
    `Option\u00a0: ${name}`,
    async ({ id }) =>
      (await loadChosenOptions(ctx, id)).find((chosen) => chosen.optionId === optionId)?.quantity ?? null,
  ]);
  return [
    ...options,
    ...(await findTeamColumns(ctx, [eventId])).map((column) => teamColumn(ctx, column)),
    ...emergencyColumns(ctx),
    ['Notes de l’équipe', async ({ id }) => (await loadNotes(ctx, id)).map(({ text }) => text).join('\n')],
  ];
}

export async function fullList(
  ctx: RequestContext,
  event: GameEvent,
  registrations: Registration[],
): Promise<SheetCell[][]> {
  const can = eventAbilitiesOf(ctx.viewer, event.id);
  const tiers = await findTiers(ctx, [event.id]);
  const questions = (await findQuestions(ctx, [event.id])).filter(({ isSensitive }) =>
    isSensitive ? can.readHealth : can.manageRegistrations,
  );
  const time = (instant: Date | null): SheetCell =>
    instant && format(instant, 'yyyy-MM-dd HH:mm', { in: tz(event.timeZone) });
  const columns: Column[] = [
    ...nameColumns(ctx),
    ...(can.manageRegistrations ? contactColumns(ctx) : []),
    ['Tarif', ({ tierId }) => tiers.find(({ id }) => id === tierId)?.name ?? null],
    ['Statut', ({ status }) => STATUS_NAMES[status]],
    ...(can.manageMoney ? moneyColumns(ctx) : []),
    ['Date d’inscription', ({ createdAt }) => time(createdAt)],
    ['Arrivée', ({ checkedInAt }) => time(checkedInAt)],
    [
      'Il manque',
      async (registration) => (await loadMissing(ctx, registration)).map(({ label }) => label).join(', '),
    ],
    ...questionColumns(ctx, questions),
    ...(can.readHealth ? [dietColumn(ctx), needsColumn(ctx)] : []),
    ...(can.manageRegistrations ? await followUpColumns(ctx, event.id) : []),
    ['N° de billet', ({ id }) => id],
  ];
  return fillSheet(columns, registrations);
}
