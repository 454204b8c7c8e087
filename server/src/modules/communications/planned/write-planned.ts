import { z } from 'zod';
import type { Transaction } from '../../../kernel/context.js';
import {
  integerBetween,
  parseInput,
  requiredLine,
  requiredText,
  withoutNulls,
} from '../../../kernel/validation.js';
import { rereadEvent } from '../../events/index.js';
import { requireUsableVariables, requireVariableAccess } from '../variables/check-variables.js';
import { type MessageTemplate, templates, TemplateTypeEnum } from './message-template.entity.js';
import type {
  CreateMessageTemplateInput,
  CreateReminderInput,
  UpdateMessageTemplateInput,
  UpdateReminderInput,
} from './planned.inputs.js';
import { type Reminder, reminders } from './reminder.entity.js';

const NO_AUDIENCE = 'Choisissez au moins un destinataire.';

export const templateFields = z.object({
  title: requiredLine('Le titre'),
  type: z.enum(TemplateTypeEnum, 'Le type de message est obligatoire.'),
  content: requiredText('Le message'),
  sendBeforeDays: integerBetween('Le nombre de jours', -365, 365).nullish(),
  audiences: z
    .array(
      z.enum(['PARTICIPANTS', 'ORGANIZERS'], 'Un modèle s’adresse aux participants ou à l’équipe.'),
      NO_AUDIENCE,
    )
    .min(1, NO_AUDIENCE)
    .overwrite((audiences) => [...new Set(audiences)]),
});

export const reminderFields = z.object({
  message: requiredText('Le message'),
  daysBefore: integerBetween('Le nombre de jours', 0, 365),
  isAutomated: z.boolean('Indiquez si le rappel est automatique.'),
});

/** When they are written: these texts may leave later by themselves, with the owner's rights. */
async function checkVariables(
  tx: Transaction,
  eventId: string,
  texts: Record<string, string>,
): Promise<void> {
  await requireUsableVariables(tx, await rereadEvent(tx, eventId), texts);
}

/** The same guard for the templates and reminders of `ids`, once a proposal has written them. */
export async function checkProposedMessages(tx: Transaction, eventId: string, ids: string[]): Promise<void> {
  if (ids.length === 0) return;
  await requireVariableAccess(tx, await rereadEvent(tx, eventId), [
    ...(await templates.list(tx, 'id', ids)).flatMap(({ title, content }) => [title, content]),
    ...(await reminders.list(tx, 'id', ids)).map(({ message }) => message),
  ]);
}

export async function createMessageTemplate(
  tx: Transaction,
  eventId: string,
  input: CreateMessageTemplateInput,
): Promise<MessageTemplate> {
  const fields = parseInput(templateFields, {
    type: 'OTHER',
    audiences: ['PARTICIPANTS'],
    ...withoutNulls(input),
  });
  const place = await templates.append(tx, eventId);
  await checkVariables(tx, eventId, { title: fields.title, content: fields.content });
  return templates.insert(tx, { ...place, ...fields });
}

export async function updateMessageTemplate(
  tx: Transaction,
  id: string,
  input: UpdateMessageTemplateInput,
): Promise<MessageTemplate> {
  const changes = parseInput(templateFields.partial(), input);
  const before = await templates.lock(tx, id);
  const { eventId, title, content } = { ...before, ...changes };
  await checkVariables(tx, eventId, { title, content });
  return templates.update(tx, before, changes, input.version);
}

export async function createReminder(
  tx: Transaction,
  eventId: string,
  input: CreateReminderInput,
): Promise<Reminder> {
  const fields = parseInput(reminderFields, { isAutomated: false, ...withoutNulls(input) });
  const place = await reminders.append(tx, eventId);
  await checkVariables(tx, eventId, { message: fields.message });
  return reminders.insert(tx, { ...place, ...fields });
}

export async function updateReminder(
  tx: Transaction,
  id: string,
  input: UpdateReminderInput,
): Promise<Reminder> {
  const changes = parseInput(reminderFields.partial(), input);
  const before = await reminders.lock(tx, id);
  const { message, isAutomated } = { ...before, ...changes };
  // Whatever its text has become, a reminder can be switched off.
  if (isAutomated || message !== before.message) await checkVariables(tx, before.eventId, { message });
  return reminders.update(tx, before, changes, input.version);
}
