import { subHours } from 'date-fns/subHours';
import { Column, Entity, LessThanOrEqual, PrimaryColumn } from 'typeorm';
import type { Context } from '../../../kernel/context.js';
import { Refusal } from '../../../kernel/errors.js';
import type { Grid } from '../../../kernel/ports.js';
import { newId } from '../../../kernel/rows.js';
import { isId } from '../../../kernel/validation.js';
import type { Upload } from '../../files/index.js';

const KEPT_HOURS = 24;

/** A file that awaits its import, parsed once. It may hold anything, so only its uploader reads it. */
@Entity('import_files')
export class ImportFile {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid') eventId!: string;
  @Column('uuid') userId!: string;
  @Column('text') name!: string;
  @Column('bytea') grid!: Buffer;
  @Column('timestamptz') createdAt!: Date;
}

/** It replaces the uploader's former file for this event. Returns its id. */
export async function storeImportFile(
  ctx: Context,
  eventId: string,
  { name, bytes }: Upload,
): Promise<string> {
  const grid = Buffer.from(JSON.stringify(await ctx.services.spreadsheets.read(bytes)));
  const [id, userId] = [newId(), ctx.requireViewer().id];
  await ctx.transaction(async (tx) => {
    await tx.db.delete(ImportFile, { eventId, userId });
    await tx.db.insert(ImportFile, {
      id,
      eventId,
      userId,
      name: name.replaceAll('\0', ''),
      grid,
      createdAt: tx.now,
    });
  });
  return id;
}

export function fileGone(): Refusal {
  return new Refusal('NOT_FOUND', 'Ce fichier a déjà été importé, ou a expiré : choisissez-le de nouveau.');
}

export async function openImportFile(
  ctx: Context,
  eventId: string,
  id: string,
): Promise<{ name: string; grid: Grid }> {
  const file = isId(id)
    ? await ctx.db.findOneBy(ImportFile, { id, eventId, userId: ctx.requireViewer().id })
    : null;
  if (!file) throw fileGone();
  return { name: file.name, grid: JSON.parse(file.grid.toString()) as Grid };
}

export async function forgetOldImportFiles(ctx: Context): Promise<void> {
  await ctx.db.delete(ImportFile, { createdAt: LessThanOrEqual(subHours(ctx.now, KEPT_HOURS)) });
}
