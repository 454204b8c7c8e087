import * as z from 'zod/mini';
import { REQUIRED, requiredText } from '../../shared/forms/schema';

export const credentialsSchema = z.object({
  email: requiredText,
  // Not trimmed: spaces are part of a password.
  password: z.string().check(z.minLength(1, REQUIRED)),
});
