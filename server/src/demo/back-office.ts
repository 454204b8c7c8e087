import { subMinutes } from 'date-fns/subMinutes';
import { giveRole, saveAdminNote } from '../modules/administration/index.js';
import { issueFormToken, sendContactMessage } from '../modules/support/index.js';
import { prose } from './content/prose.js';
import type { People } from './people.js';
import type { Stage } from './stage.js';

/** Something in each of the admins' lists: a temporary role, a note about its holder, a message to answer. */
export async function fillBackOffice(stage: Stage, people: People): Promise<void> {
  const helper = people.players.at(-3) ?? '';
  await giveRole(await stage.as(people.admin, -6), {
    userId: helper,
    role: 'ORGANIZER',
    endsAt: stage.dateOf(60, 23),
    reason: 'Remplace la présidente de son association pendant deux mois.',
  });
  await saveAdminNote(await stage.as(people.admin, -6), null, {
    title: 'Rôle prêté pour un intérim',
    content: prose('À prolonger si l’assemblée générale est reportée. Demander le procès-verbal.'),
    noteType: 'SUPPORT',
    isImportant: true,
    targetUserId: helper,
    visibility: 'ADMIN_ONLY',
    tags: ['intérim'],
  });
  const visitor = await stage.as(null, -2);
  const message = {
    formToken: issueFormToken({ config: visitor.config, now: subMinutes(visitor.now, 5) }),
    firstName: 'Armelle',
    lastName: 'Quéré',
    email: 'armelle@example.org',
    subject: 'Un premier GN à quatorze ans',
    message: prose('Bonjour, ma fille aimerait essayer. Peut-elle s’inscrire seule, ou dois-je le faire ?'),
  };
  await sendContactMessage(visitor, message, 'demo');
}
