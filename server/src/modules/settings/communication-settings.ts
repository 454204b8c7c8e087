import type { Context, Transaction } from '../../kernel/context.js';

export interface CommunicationChoices {
  autoReminders: boolean;
  welcomeMessages: boolean;
  assignmentNotifications: boolean;
  urgentAlerts: boolean;
  emailNotifications: boolean;
  smsNotifications: boolean;
  senderName: string;
  signature: string;
  replyTo: string | null;
}

export interface SettingsInForce extends CommunicationChoices {
  id: string;
  eventId: string | null;
  /** What was chosen at this level, and not inherited. */
  own: Partial<CommunicationChoices>;
}

const PLATFORM = 'platform';

const DEFAULTS: CommunicationChoices = {
  autoReminders: true,
  welcomeMessages: true,
  assignmentNotifications: true,
  urgentAlerts: true,
  emailNotifications: true,
  smsNotifications: false,
  senderName: 'Équipe d’Organisation',
  signature: 'Cordialement,\nL’équipe d’organisation',
  replyTo: null,
};

interface Row {
  id: string;
  choices: Partial<CommunicationChoices>;
}

function findRows(ctx: Context, ids: string[]): Promise<Row[]> {
  return ctx.db.query('SELECT id, choices FROM communication_settings WHERE id = ANY($1)', [
    [...ids, PLATFORM],
  ]);
}

/** An event's choices over the platform's, over the defaults. */
function inForce(ctx: Context, rows: Row[], eventId: string | null): SettingsInForce {
  const choicesOf = (level: string): Row['choices'] => rows.find((row) => row.id === level)?.choices ?? {};
  const id = eventId ?? PLATFORM;
  const own = choicesOf(id);
  // A player's reply is for their team, never for the platform's address.
  const choices = { ...DEFAULTS, ...choicesOf(PLATFORM), replyTo: null, ...own };
  return {
    ...choices,
    smsNotifications: choices.smsNotifications && ctx.services.sms !== null,
    id,
    eventId,
    own,
  };
}

/** A null event is the platform. */
export async function readCommunicationSettings(
  ctx: Context,
  eventId: string | null,
): Promise<SettingsInForce> {
  return inForce(ctx, await findRows(ctx, eventId === null ? [] : [eventId]), eventId);
}

export async function readCommunicationSettingsOf(
  ctx: Context,
  eventIds: string[],
): Promise<SettingsInForce[]> {
  const rows = await findRows(ctx, eventIds);
  return eventIds.map((eventId) => inForce(ctx, rows, eventId));
}

/** A null goes back to the inherited value. */
export async function writeCommunicationSettings(
  tx: Transaction,
  eventId: string | null,
  changes: { [Key in keyof CommunicationChoices]?: CommunicationChoices[Key] | null },
): Promise<void> {
  await tx.db.query(
    `INSERT INTO communication_settings AS old VALUES ($1, $2, jsonb_strip_nulls($3))
     ON CONFLICT (id) DO UPDATE SET choices = jsonb_strip_nulls(old.choices || $3)`,
    [eventId ?? PLATFORM, eventId, JSON.stringify(changes)],
  );
}

export async function resetCommunicationSettings(tx: Transaction, eventId: string): Promise<void> {
  await tx.db.query('DELETE FROM communication_settings WHERE id = $1', [eventId]);
}

export async function copyCommunicationSettings(
  tx: Transaction,
  fromId: string,
  toId: string,
): Promise<void> {
  await writeCommunicationSettings(tx, toId, (await readCommunicationSettings(tx, fromId)).own);
}
