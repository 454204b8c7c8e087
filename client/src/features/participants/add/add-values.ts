import * as z from 'zod/mini';
import { optionalText } from '../../../shared/forms/schema';
import { personSchema } from './person-fields';

export const addSchema = z.object({
  people: z.array(personSchema),
  tierId: optionalText,
  invite: z.boolean(),
});

export type AddValues = z.input<typeof addSchema>;
export type AddInput = z.output<typeof addSchema>;

export const BLANK_PERSON = { firstName: '', lastName: '', email: '', phone: '', birthDate: '' };
