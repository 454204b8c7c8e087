import { Field, ObjectType } from 'type-graphql';
import type { Context } from '../../../kernel/context.js';
import { fold } from '../../../kernel/french.js';
import { graphqlEnum } from '../../../kernel/graphql-enum.js';
import type { SheetCell } from '../../../kernel/ports.js';
import type { GameEvent } from '../../events/index.js';

export const FormatEnum = graphqlEnum('FileFormat', ['XLSX', 'CSV']);

const CONTENT_TYPES = {
  CSV: 'text/csv;charset=utf-8',
  XLSX: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
};

@ObjectType()
export class ExportedFile {
  @Field(() => String) name!: string;
  @Field(() => String) contentType!: string;
  @Field(() => String) base64!: string;
}

export async function writeExport(
  ctx: Context,
  rows: SheetCell[][],
  { name, event, format }: { name: string; event?: GameEvent; format: keyof typeof FormatEnum },
): Promise<ExportedFile> {
  const bytes = await ctx.services.spreadsheets.write(rows, format, name);
  const stem = fold(`${name} ${event?.title ?? ''}`)
    .slice(0, 80)
    .toWellFormed()
    .replaceAll(' ', '-');
  return {
    name: `${stem}.${format.toLowerCase()}`,
    contentType: CONTENT_TYPES[format],
    base64: bytes.toString('base64'),
  };
}
