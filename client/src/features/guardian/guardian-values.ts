import * as z from 'zod/mini';
import { optionalText, requiredText } from '../../shared/forms/schema';

export const guardianForm = {
  schema: z.object({ name: requiredText, phone: optionalText }),
  initialValues: { name: '', phone: '' },
};
