import { inBatches } from '../../../kernel/batches.js';
import { quoted } from '../../../kernel/french.js';
import type { SheetCell } from '../../../kernel/ports.js';
import type { RequestContext } from '../../../kernel/request-context.js';
import { loadUser, type User } from '../../accounts/index.js';
import { loadConsent, loadTeamValues } from '../../participants/index.js';
import { loadHealth, loadProfile, type Profile } from '../../people/index.js';
import { loadAnswers, type Question, type ShownAnswer } from '../../questionnaires/index.js';
import type { Registration } from '../../registrations/index.js';

/** One column of an export. Cells are read through the API's own loaders, and so through its policies. */
export type Column<Row = Registration> = [title: string, cell: (row: Row) => SheetCell | Promise<SheetCell>];

export type OfUser = Pick<Registration, 'userId'>;

/** With spaces, and French ones the French way, so that no spreadsheet takes them for a number. */
export function phoneCell(phone: string | null | undefined): SheetCell {
  return phone?.replace(/^\+33 /, '0') ?? null;
}

export function yesOrNo(isYes: boolean): string {
  return isYes ? 'Oui' : 'Non';
}

export function ofUser(ctx: RequestContext, read: (user: User) => SheetCell): Column<OfUser>[1] {
  return async ({ userId }) => {
    const user = await loadUser(ctx, userId);
    return user && read(user);
  };
}

export function ofProfile(
  ctx: RequestContext,
  read: (profile: Profile) => SheetCell,
  load = loadProfile,
): Column<OfUser>[1] {
  return async ({ userId }) => {
    const profile = await load(ctx, userId);
    return profile && read(profile);
  };
}

export function nameColumns(ctx: RequestContext): Column<OfUser>[] {
  return [
    ['Nom', ofUser(ctx, ({ lastName }) => lastName)],
    ['Prénom', ofUser(ctx, ({ firstName }) => firstName)],
  ];
}

export function birthColumn(ctx: RequestContext): Column<OfUser> {
  return ['Date de naissance', ofProfile(ctx, ({ birthDate }) => birthDate && { day: birthDate })];
}

export function dietColumn(ctx: RequestContext): Column<OfUser> {
  return [
    'Régime alimentaire (profil)',
    ofProfile(ctx, (profile) => profile.dietaryRestrictions, loadHealth),
  ];
}

export function needsColumn(ctx: RequestContext): Column<OfUser> {
  return ['Besoins particuliers (profil)', ofProfile(ctx, (profile) => profile.specialNeeds, loadHealth)];
}

export function emergencyColumns(ctx: RequestContext): Column[] {
  return [
    ['Contact d’urgence', ofProfile(ctx, (profile) => profile.emergencyContactName)],
    ['Téléphone d’urgence', ofProfile(ctx, (profile) => phoneCell(profile.emergencyContactPhone))],
    ['Responsable légal', async ({ id }) => (await loadConsent(ctx, id))?.name ?? null],
    ['Responsable légal à joindre au', async ({ id }) => phoneCell((await loadConsent(ctx, id))?.phone)],
  ];
}

/** The prefixes of these titles keep an import from taking them for its own columns. */
export function questionColumns(ctx: RequestContext, questions: Question[]): Column[] {
  const read = new Map<Registration, Promise<ShownAnswer[]>>();
  return questions.map(({ id, label, isRetired }) => [
    `Question${isRetired ? ' retirée' : ''}\u00a0: ${label}`,
    async (registration) => {
      if (!read.has(registration)) read.set(registration, loadAnswers(ctx, registration));
      const answer = (await read.get(registration))?.find(({ questionId }) => questionId === id);
      if (!answer) return null;
      return answer.askedAs ? `${answer.text} (réponse à ${quoted(answer.askedAs)})` : answer.text;
    },
  ]);
}

export function teamColumn(
  ctx: RequestContext,
  column: { id: string; name: string; isRequirement: boolean },
): Column {
  return [
    `Suivi\u00a0: ${column.name}`,
    async ({ id }) => {
      const value = (await loadTeamValues(ctx, id)).find(({ columnId }) => columnId === column.id);
      return [column.isRequirement && yesOrNo(value?.isTicked ?? false), value?.text]
        .filter(Boolean)
        .join(' – ');
    },
  ];
}

/** Few enough for other requests to get through between two batches. */
const ROWS_AT_ONCE = 500;

export async function fillSheet<Row>(columns: Column<Row>[], rows: Row[]): Promise<SheetCell[][]> {
  const fill = (row: Row): Promise<SheetCell[]> => Promise.all(columns.map(async ([, cell]) => cell(row)));
  const body: SheetCell[][] = [];
  for await (const batch of inBatches(rows, ROWS_AT_ONCE)) body.push(...(await Promise.all(batch.map(fill))));
  return [columns.map(([title]) => title), ...body];
}
