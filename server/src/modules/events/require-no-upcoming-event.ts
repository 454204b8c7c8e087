import type { Transaction } from '../../kernel/context.js';
import { Refusal } from '../../kernel/errors.js';
import { quoted } from '../../kernel/french.js';
import { isOver } from './event-state.js';
import { GameEvent } from './event.entity.js';

/** A game must not be left without an owner. Past and cancelled ones stay, under an anonymous name. */
export async function requireNoUpcomingEvent(
  tx: Transaction,
  { userId, isErasure }: { userId: string; isErasure: boolean },
): Promise<void> {
  if (!isErasure) return;
  const titles = (await tx.db.findBy(GameEvent, { ownerId: userId }))
    .filter((event) => event.status !== 'CANCELLED' && !isOver(event, tx.now))
    .map(({ title }) => quoted(title));
  if (titles.length > 0) {
    const isOwn = userId === tx.viewer?.id;
    throw new Refusal(
      'INVALID_STATE',
      `Avant de supprimer ${isOwn ? 'votre' : 'ce'} compte, transmettez ou annulez ${isOwn ? 'ce que vous organisez' : 'ce qu’il organise'} encore : ${titles.join(', ')}.`,
    );
  }
}
