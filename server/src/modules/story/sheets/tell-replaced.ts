import type { Transaction } from '../../../kernel/context.js';
import { quoted } from '../../../kernel/french.js';
import type { GameEvent } from '../../events/index.js';
import { findTeller } from './tell-players.js';

/**
 * Warns whoever last had a sheet of these roles and is now left with none, or they would come with the old one.
 * It waits for their successor's first sheet, since a change of cast can be undone until then.
 */
export async function tellReplaced(
  tx: Transaction,
  event: GameEvent,
  assignmentIds: string[],
): Promise<void> {
  if (assignmentIds.length === 0) return;
  const replaced = await tx.db.query<{ userId: string }[]>(
    `SELECT DISTINCT r.user_id AS "userId"
     FROM assignments successor
     CROSS JOIN LATERAL (
       SELECT registration_id FROM assignments former
       WHERE former.character_id = successor.character_id AND former.ended_at IS NOT NULL
         AND EXISTS (SELECT FROM sheets WHERE assignment_id = former.id)
       ORDER BY former.ended_at DESC LIMIT 1
     ) former
     JOIN registrations r ON r.id = former.registration_id AND r.status = 'CONFIRMED'
     WHERE successor.id = ANY($1)
       AND NOT EXISTS (SELECT FROM assignments WHERE registration_id = r.id AND ended_at IS NULL)`,
    [assignmentIds],
  );
  if (replaced.length === 0) return;
  const tell = await findTeller(tx, event.id);
  await tell(
    tx,
    replaced.map(({ userId }) => userId),
    {
      event,
      subject: `Votre fiche ne vaut plus – ${event.title}`,
      paragraphs: [
        `L’équipe de ${quoted(event.title)} a confié à quelqu’un d’autre le rôle dont vous aviez reçu la fiche. Votre place reste confirmée.`,
        'Ne tenez plus compte de cette fiche, et gardez ses secrets pour vous.',
      ],
      action: { label: 'Voir l’événement', path: `/events/${event.id}` },
      topic: 'SHEETS',
    },
  );
}
