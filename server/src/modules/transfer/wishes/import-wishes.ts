import type { Transaction } from '../../../kernel/context.js';
import { Refusal } from '../../../kernel/errors.js';
import { recordAudit } from '../../audit/index.js';
import { storeWishes } from '../../casting/index.js';
import { lockEvent } from '../../events/index.js';
import { planWishes } from './plan-wishes.js';
import type { WishesFile } from './read-wishes.js';

/** Returns how many players' wishes it changed. */
export async function importWishes(tx: Transaction, eventId: string, file: WishesFile): Promise<number> {
  await lockEvent(tx, eventId);
  const { rows, faults } = await planWishes(tx, eventId, file);
  if (faults[0]) throw new Refusal('VALIDATION', `Rien n’a été importé. ${faults[0].message}`);
  const changed = rows.filter(({ before, after }) => before !== after).map(({ after }) => after);
  await storeWishes(tx, changed);
  await recordAudit(tx, 'wishes.imported', { eventId, details: { count: changed.length } });
  return changed.length;
}
