import { z } from 'zod';
import type { Context, Transaction } from '../../../kernel/context.js';
import { invalidFields, Refusal } from '../../../kernel/errors.js';
import { counted, fold } from '../../../kernel/french.js';
import { LIMITS, requireRoom } from '../../../kernel/limits.js';
import { findOrRefuse, insertAll, newId } from '../../../kernel/rows.js';
import {
  integerBetween,
  optionalText,
  parseInput,
  requireCurrentVersion,
  requiredLine,
} from '../../../kernel/validation.js';
import { recordAudit } from '../../audit/index.js';
import { eventFields, type GameEvent, lockEvent } from '../../events/index.js';
import { findOptions, Option, type OptionInput } from './option.entity.js';

export const optionFields = z.object({
  name: requiredLine('Le nom'),
  description: optionalText('La description', 2_000).default(null),
  priceCents: eventFields.shape.priceCents,
  stock: integerBetween('Le stock', 0, 100_000).nullable().default(null),
  maxPerPerson: integerBetween('Le maximum par personne', 1, 50),
});

export function findOption(ctx: Context, id: string): Promise<Option> {
  return findOrRefuse(ctx.db, Option, id, 'Option non trouvée');
}

function requireFreeName(others: Option[], name: string): void {
  if (others.some((other) => fold(other.name) === fold(name)))
    throw invalidFields({ name: 'Une autre option porte déjà ce nom.' });
}

export async function createOption(tx: Transaction, eventId: string, input: OptionInput): Promise<GameEvent> {
  const fields = parseInput(optionFields, input);
  const event = await lockEvent(tx, eventId);
  const others = await findOptions(tx, [eventId]);
  requireRoom(others.length, LIMITS.optionsPerEvent, 'options');
  requireFreeName(others, fields.name);
  const id = newId();
  await tx.db.insert(Option, { ...fields, id, eventId, position: (others.at(-1)?.position ?? 0) + 1 });
  await recordAudit(tx, 'option.created', { eventId, details: { optionId: id } });
  return event;
}

export async function updateOption(
  tx: Transaction,
  id: string,
  input: OptionInput,
  version?: number | null,
): Promise<GameEvent> {
  const fields = parseInput(optionFields, input);
  const event = await lockEvent(tx, (await findOption(tx, id)).eventId);
  const option = await findOption(tx, id);
  requireCurrentVersion(option, version);
  requireFreeName(
    (await findOptions(tx, [event.id])).filter((other) => other.id !== id),
    fields.name,
  );
  if ((fields.stock ?? Infinity) < option.sold)
    throw invalidFields({
      stock: `Le stock est trop bas : ${counted(option.sold, 'unité déjà prise', 'unités déjà prises')}.`,
    });
  await tx.db.update(Option, id, { ...fields, version: option.version + 1 });
  await recordAudit(tx, 'option.updated', { eventId: event.id, details: { optionId: id } });
  return event;
}

export async function deleteOption(tx: Transaction, id: string): Promise<GameEvent> {
  const event = await lockEvent(tx, (await findOption(tx, id)).eventId);
  if ((await findOption(tx, id)).sold > 0)
    throw new Refusal(
      'INVALID_STATE',
      'Des inscrits ont pris cette option : retirez-la-leur avant de la supprimer.',
    );
  await tx.db.update(Option, id, { deletedAt: tx.now });
  await recordAudit(tx, 'option.deleted', { eventId: event.id, details: { optionId: id } });
  return event;
}

export async function copyOptions(
  tx: Transaction,
  { original, copy }: { original: GameEvent; copy: GameEvent },
): Promise<void> {
  const options = await findOptions(tx, [original.id]);
  await insertAll(
    tx.db,
    Option,
    options.map((option) => ({ ...option, id: newId(), eventId: copy.id, version: 1 })),
  );
}
