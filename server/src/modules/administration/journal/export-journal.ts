import { Any } from 'typeorm';
import type { Context } from '../../../kernel/context.js';
import type { SheetCell } from '../../../kernel/ports.js';
import { displayNameOf, User } from '../../accounts/index.js';
import { type AuditEntry, recordAudit } from '../../audit/index.js';
import { type ExportedFile, type FormatEnum, writeExport } from '../../transfer/index.js';
import { cellsOfAll, momentCell } from '../spreadsheet.js';
import { CATEGORY_NAMES } from './categories.js';
import { type AuditFilter, describeEntries, filteredEntries } from './read-journal.js';

const TITLES = [
  'Date (Paris)',
  'Auteur',
  'Action',
  'Personne concernée',
  'Événement',
  'Motif',
  'Catégorie',
  'Code',
];

async function cellsOf(ctx: Context, entries: AuditEntry[]): Promise<SheetCell[][]> {
  const ids = new Set(entries.flatMap(({ actorId, userId }) => [actorId ?? [], userId ?? []].flat()));
  const users = await ctx.db.findBy(User, { id: Any([...ids]) });
  const names = new Map<string | null, string>(users.map((user) => [user.id, displayNameOf(user)]));
  return (await describeEntries(ctx, entries)).map((line) => [
    momentCell(line.createdAt),
    names.get(line.actorId) ?? 'Le système',
    line.summary,
    names.get(line.userId) ?? null,
    line.eventTitle,
    line.reason,
    CATEGORY_NAMES[line.category],
    line.action,
  ]);
}

export async function exportJournal(
  ctx: Context,
  filter: AuditFilter,
  format: keyof typeof FormatEnum,
): Promise<ExportedFile> {
  const rows = await cellsOfAll(filteredEntries(ctx, filter), (entries) => cellsOf(ctx, entries));
  const file = await writeExport(ctx, [TITLES, ...rows], { name: 'Journal', format });
  await recordAudit(ctx, 'journal.exported', { details: { count: rows.length } });
  return file;
}
