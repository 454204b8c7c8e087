import * as z from 'zod/mini';
import { optionalText } from '../../../../../shared/forms/schema';

export const rewriteSchema = z.object({
  instruction: optionalText,
  fields: z.array(z.string()).check(z.minLength(1, 'Cochez au moins un texte.')),
});

export type RewriteValues = z.input<typeof rewriteSchema>;
export type RewriteInput = z.output<typeof rewriteSchema>;
