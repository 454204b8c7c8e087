import * as z from 'zod/mini';
import type { CommunicationSettingsInput } from '../../../shared/api/schema.generated';
import type { CentreSettingsFragment } from './settings.generated';

export const settingsSchema = z.object({
  autoReminders: z.boolean(),
  welcomeMessages: z.boolean(),
  assignmentNotifications: z.boolean(),
  urgentAlerts: z.boolean(),
  emailNotifications: z.boolean(),
  smsNotifications: z.boolean(),
  senderName: z.string(),
  signature: z.string(),
  replyTo: z.string(),
});

export type SettingsValues = z.infer<typeof settingsSchema>;

export function valuesOf(settings: CentreSettingsFragment): SettingsValues {
  return settingsSchema.parse({ ...settings, replyTo: settings.replyTo ?? '' });
}

/** What is left out goes on following the platform, and does not undo a colleague's change. */
export function changesBetween(before: SettingsValues, after: SettingsValues): CommunicationSettingsInput {
  return Object.fromEntries(
    Object.entries(after).filter(([name, value]) => value !== before[name as keyof SettingsValues]),
  );
}
