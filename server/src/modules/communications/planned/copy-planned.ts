import { z } from 'zod';
import type { Context, Transaction } from '../../../kernel/context.js';
import { insertAll, newId } from '../../../kernel/rows.js';
import type { GameEvent } from '../../events/index.js';
import { copyCommunicationSettings } from '../../settings/index.js';
import { mayManage } from '../rights.js';
import { MessageTemplate, templates } from './message-template.entity.js';
import { Reminder, reminders } from './reminder.entity.js';
import { reminderFields, templateFields } from './write-planned.js';

const copiedTemplate = templateFields.extend({ isGenerated: z.boolean() });
const copiedReminder = reminderFields.extend({ isGenerated: z.boolean() });

export interface PlannedMessages {
  templates: z.output<typeof copiedTemplate>[];
  reminders: z.output<typeof copiedReminder>[];
}

/** Only what was written, and nothing for a viewer who may not read the messages. */
export async function findPlannedMessages(ctx: Context, eventId: string): Promise<PlannedMessages> {
  return {
    templates: (await templates.list(ctx, 'eventId', [eventId])).map((row) => copiedTemplate.parse(row)),
    reminders: (await reminders.list(ctx, 'eventId', [eventId])).map((row) => copiedReminder.parse(row)),
  };
}

export async function insertPlannedMessages(
  tx: Transaction,
  eventId: string,
  planned: PlannedMessages,
): Promise<void> {
  const placed = (row: object, position: number): object => ({
    ...row,
    id: newId(),
    eventId,
    position,
    createdAt: tx.now,
  });
  await insertAll(tx.db, MessageTemplate, planned.templates.map(placed));
  await insertAll(tx.db, Reminder, planned.reminders.map(placed));
}

export async function copyPlannedMessages(
  tx: Transaction,
  { original, copy }: { original: GameEvent; copy: GameEvent },
): Promise<void> {
  await insertPlannedMessages(tx, copy.id, await findPlannedMessages(tx, original.id));
  if (mayManage(tx.viewer, original.id)) await copyCommunicationSettings(tx, original.id, copy.id);
}
