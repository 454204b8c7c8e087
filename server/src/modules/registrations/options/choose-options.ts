import type { Transaction } from '../../../kernel/context.js';
import { invalidFields, Refusal } from '../../../kernel/errors.js';
import { formatNumber, quoted } from '../../../kernel/french.js';
import { lockRegistration } from '../find-registration.js';
import { journalRegistrations } from '../journal.js';
import { settleCharges } from '../ledger/settle-charges.js';
import { changeRefusal } from '../registration-abilities.js';
import type { Registration } from '../registration.entity.js';
import { isSeated } from '../seats.js';
import { ChosenOption, type OptionChoiceInput } from './chosen-option.entity.js';
import { findOptions, type Option } from './option.entity.js';

function faultOf({ name, stock, sold, maxPerPerson }: Option, quantity: number, held: number): string | null {
  // Someone may keep, or reduce, what they took before the maximum was lowered.
  if (quantity < 0 || quantity > Math.max(maxPerPerson, held))
    return `Choisissez de 0 à ${maxPerPerson} pour ${quoted(name)}.`;
  const left = (stock ?? Infinity) - sold;
  if (quantity - held <= left) return null;
  return left === 0
    ? `L’option ${quoted(name)} est épuisée.`
    : `Il n’en reste que ${formatNumber(left)} pour ${quoted(name)}.`;
}

export async function chooseOptions(
  tx: Transaction,
  registrationId: string,
  choices: OptionChoiceInput[],
): Promise<Registration> {
  const { event, registration } = await lockRegistration(tx, registrationId);
  const refusal =
    changeRefusal(tx, registration, event) ??
    (isSeated(registration) ? null : 'Les options se choisissent une fois la place confirmée.');
  if (refusal) throw new Refusal('INVALID_STATE', refusal);

  const options = await findOptions(tx, [event.id]);
  const chosen = await tx.db.findBy(ChosenOption, { registrationId });
  let hasChanged = false;
  for (const [optionId, quantity] of new Map(choices.map((choice) => [choice.optionId, choice.quantity]))) {
    const option = options.find(({ id }) => id === optionId);
    if (!option) throw invalidFields({ [optionId]: 'Cette option n’est plus proposée.' });
    const held = chosen.find((one) => one.optionId === optionId);
    if (quantity === (held?.quantity ?? 0)) continue;
    const fault = faultOf(option, quantity, held?.quantity ?? 0);
    if (fault) throw invalidFields({ [optionId]: fault });

    const key = { registrationId, optionId };
    if (!held)
      await tx.db.insert(ChosenOption, {
        ...key,
        eventId: event.id,
        quantity,
        priceCents: option.priceCents,
      });
    else
      await (quantity === 0
        ? tx.db.delete(ChosenOption, key)
        : tx.db.update(ChosenOption, key, { quantity }));
    hasChanged = true;
  }
  if (hasChanged) {
    await settleCharges(tx, [registrationId]);
    await journalRegistrations(tx, 'registration.options_changed', [registration]);
  }
  return registration;
}
