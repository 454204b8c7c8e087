import type { Context, Transaction } from '../../../kernel/context.js';
import { Refusal } from '../../../kernel/errors.js';
import { quoted } from '../../../kernel/french.js';
import { RateLimit } from '../../accounts/index.js';
import { recordAudit } from '../../audit/index.js';
import { GameEvent, IS_OVER_SQL, lockEvent } from '../../events/index.js';
import { notifyUsers } from '../../inbox/index.js';
import { ownRegistrations, type Registration } from '../../registrations/index.js';
import { findCasting } from '../setup/find-casting.js';
import { findSettings } from '../setup/settings.js';
import { areOpen } from './save-wishes.js';

const rounds = new RateLimit('wishes', 3, 24 * 60);

/** Writes to the players who gave none, and returns how many they are. */
export async function askForWishes(tx: Transaction, eventId: string): Promise<number> {
  const event = await lockEvent(tx, eventId);
  if (!areOpen(tx, event, await findSettings(tx, eventId)))
    throw new Refusal('INVALID_STATE', 'Ouvrez d’abord les vœux.');
  const { entrants } = await findCasting(tx, eventId);
  const silent = entrants.filter(({ wishes, plays }) => plays !== 'NONE' && wishes.version === 0);
  if (silent.length === 0) return 0;
  await rounds.enforce(tx, eventId);
  await notifyUsers(
    tx,
    silent.map(({ wishes }) => wishes.userId),
    {
      event,
      subject: `Quel personnage aimeriez-vous jouer\u00a0? – ${event.title}`,
      paragraphs: [
        `L’équipe prépare la distribution des rôles pour ${quoted(event.title)}. Dites-lui ce que vous aimeriez jouer, et ce que vous refusez.`,
        'Seule l’équipe qui distribue les rôles lira vos vœux.',
      ],
      action: { label: 'Donner mes vœux', path: `/events/${eventId}/wishes` },
      topic: 'SHEETS',
    },
  );
  await recordAudit(tx, 'wishes.requested', { eventId, details: { count: silent.length } });
  return silent.length;
}

/** The viewer's and their children's seats for which wishes are open and not given. */
export function findAwaitedWishes(ctx: Context): Promise<Registration[]> {
  return ownRegistrations(ctx)
    .innerJoin(GameEvent, 'event', 'event.id = registration.eventId')
    .andWhere(
      `registration.status = 'CONFIRMED' AND event.status <> 'CANCELLED' AND NOT ${IS_OVER_SQL}
       AND event.id IN (SELECT event_id FROM casting_settings WHERE are_wishes_open)
       AND NOT EXISTS (SELECT FROM wishes WHERE registration_id = registration.id)`,
      { now: ctx.now },
    )
    .orderBy('event.eventDate')
    .getMany();
}
