import { Field, ID, InputType, ObjectType } from 'type-graphql';
import { z } from 'zod';
import type { Context, Transaction } from '../../../kernel/context.js';
import { invalidFields } from '../../../kernel/errors.js';
import { typeset } from '../../../kernel/french.js';
import { optionalEmail, optionalLine, optionalText, parseInput } from '../../../kernel/validation.js';
import { recordAudit } from '../../audit/index.js';
import {
  readCommunicationSettings,
  resetCommunicationSettings,
  writeCommunicationSettings,
} from '../../settings/index.js';
import { lockDesk } from '../desk.js';

@ObjectType()
export class CommunicationSettings {
  @Field(() => ID) id!: string;
  eventId!: string | null;
  @Field(() => Boolean) autoReminders!: boolean;
  @Field(() => Boolean) welcomeMessages!: boolean;
  @Field(() => Boolean) assignmentNotifications!: boolean;
  @Field(() => Boolean) urgentAlerts!: boolean;
  @Field(() => Boolean) emailNotifications!: boolean;
  @Field(() => Boolean) smsNotifications!: boolean;
  @Field(() => String, { nullable: true }) smsUnavailableReason!: string | null;
  @Field(() => String) senderName!: string;
  @Field(() => String) signature!: string;
  @Field(() => String, { nullable: true }) replyTo!: string | null;
  @Field(() => Boolean) isCustomized!: boolean;
}

@InputType()
export class CommunicationSettingsInput {
  @Field(() => Boolean, { nullable: true }) autoReminders?: boolean | null;
  @Field(() => Boolean, { nullable: true }) welcomeMessages?: boolean | null;
  @Field(() => Boolean, { nullable: true }) assignmentNotifications?: boolean | null;
  @Field(() => Boolean, { nullable: true }) urgentAlerts?: boolean | null;
  @Field(() => Boolean, { nullable: true }) emailNotifications?: boolean | null;
  @Field(() => Boolean, { nullable: true }) smsNotifications?: boolean | null;
  @Field(() => String, { nullable: true }) senderName?: string | null;
  @Field(() => String, { nullable: true }) signature?: string | null;
  @Field(() => String, { nullable: true }) replyTo?: string | null;
}

const NO_SMS_PROVIDER = typeset(
  'Ce site n’a pas de fournisseur de SMS : la personne qui l’héberge doit y relier un compte Brevo.',
);

const withoutVariable = (text: string | null | undefined): boolean => !text?.includes('{{');
const NO_VARIABLE = 'Ce texte est le même pour tout le monde : il ne prend pas de variable.';
const toggle = z.boolean().nullish();

const changesSchema = z.object({
  autoReminders: toggle,
  welcomeMessages: toggle,
  assignmentNotifications: toggle,
  urgentAlerts: toggle,
  emailNotifications: toggle,
  smsNotifications: toggle,
  senderName: optionalLine('Le nom de l’expéditeur').refine(withoutVariable, NO_VARIABLE),
  signature: optionalText('La signature', 1_000).refine(withoutVariable, NO_VARIABLE),
  replyTo: optionalEmail,
});

export async function showSettings(ctx: Context, eventId: string | null): Promise<CommunicationSettings> {
  const { own, ...settings } = await readCommunicationSettings(ctx, eventId);
  return {
    ...settings,
    smsUnavailableReason: ctx.services.sms ? null : NO_SMS_PROVIDER,
    isCustomized: eventId !== null && Object.keys(own).length > 0,
  };
}

export async function updateSettings(
  tx: Transaction,
  eventId: string | null,
  input: CommunicationSettingsInput,
): Promise<CommunicationSettings> {
  const changes = parseInput(changesSchema, input);
  if (changes.smsNotifications && !tx.services.sms)
    throw invalidFields({ smsNotifications: NO_SMS_PROVIDER });
  await lockDesk(tx, eventId);
  await writeCommunicationSettings(tx, eventId, changes);
  await recordAudit(tx, 'communication_settings.updated', { eventId });
  return showSettings(tx, eventId);
}

export async function resetSettings(tx: Transaction, eventId: string): Promise<CommunicationSettings> {
  await lockDesk(tx, eventId);
  await resetCommunicationSettings(tx, eventId);
  await recordAudit(tx, 'communication_settings.updated', { eventId });
  return showSettings(tx, eventId);
}
