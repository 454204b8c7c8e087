import { Field, InputType } from 'type-graphql';
import type { Context } from '../../kernel/context.js';
import { Refusal } from '../../kernel/errors.js';
import { LIMITS } from '../../kernel/limits.js';
import type { Grid } from '../../kernel/ports.js';
import { refuseLargeUpload } from '../files/index.js';

@InputType()
export class FileInput {
  @Field(() => String) name!: string;
  @Field(() => String) base64!: string;
}

/** Call it outside a transaction. */
export function readFileInput(ctx: Context, { name, base64 }: FileInput): Promise<Grid> {
  if (!/^[\w+/=\s-]*$/.test(base64))
    throw new Refusal('VALIDATION', 'Le contenu du fichier doit être encodé en base64.');
  const bytes = Buffer.from(base64, 'base64');
  if (bytes.length > LIMITS.inlineFileBytes)
    throw refuseLargeUpload(name.slice(0, LIMITS.titleLength), LIMITS.inlineFileBytes);
  return ctx.services.spreadsheets.read(bytes);
}
