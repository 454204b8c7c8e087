import * as z from 'zod/mini';
import { password, requiredText } from '../../shared/forms/schema';

export const credentialsSchema = z.object({ email: requiredText, password });

export type Credentials = z.output<typeof credentialsSchema>;
