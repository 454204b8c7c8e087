import { z } from 'zod';
import type { Transaction } from '../../../kernel/context.js';
import { forbidden, Refusal } from '../../../kernel/errors.js';
import { findOrRefuse, newId } from '../../../kernel/rows.js';
import { optionalText, parseInput, requiredText } from '../../../kernel/validation.js';
import { displayNameOf, type Letter, lockUser, RateLimit } from '../../accounts/index.js';
import { recordAudit } from '../../audit/index.js';
import { notifyUsers } from '../../inbox/index.js';
import { findGrants, grantRole } from '../grants.js';
import { roleHolds } from '../permissions/permissions.js';
import { rankRefusal } from '../protect-admins.js';
import { RoleRequest } from './role-request.entity.js';

const requestSchema = z.object({ justification: requiredText('La présentation de votre projet', 2_000) });
const reviewSchema = z.object({ notes: optionalText('La réponse', 2_000) });
const requests = new RateLimit('role-request', 3, 24 * 60);

async function findReviewerIds(tx: Transaction): Promise<string[]> {
  const rows = await tx.db.query<{ user_id: string }[]>(
    `SELECT DISTINCT user_id FROM role_grants JOIN users ON users.id = user_id
     WHERE status = 'ACTIVE' AND (ends_at IS NULL OR ends_at > $1) AND (role = 'SUPERADMIN'
       OR role = 'ADMIN' AND $2)`,
    [tx.now, await roleHolds(tx, 'ADMIN', 'roles.manage')],
  );
  return rows.map((row) => row.user_id);
}

export async function requestOrganizerRole(tx: Transaction, text: string): Promise<RoleRequest> {
  const { justification } = parseInput(requestSchema, { justification: text });
  const viewer = tx.requireViewer();
  const user = await lockUser(tx, viewer.id);
  if (viewer.roles.has('ORGANIZER'))
    throw new Refusal('INVALID_STATE', 'Vous avez déjà le rôle d’organisateur.');
  const request = { userId: user.id, role: 'ORGANIZER', status: 'PENDING' } as const;
  if (await tx.db.existsBy(RoleRequest, request)) {
    throw new Refusal('INVALID_STATE', 'Votre demande précédente attend encore une réponse.');
  }
  await requests.enforce(tx, user.id);

  const id = newId();
  await tx.db.insert(RoleRequest, { ...request, id, justification, createdAt: tx.now });
  const letter = {
    subject: 'Nouvelle demande de rôle',
    paragraphs: [`${displayNameOf(user)} demande le rôle d’organisateur.`],
    action: { label: 'Répondre à la demande', path: '/admin/roles?tab=requests' },
  };
  await notifyUsers(tx, await findReviewerIds(tx), letter, user.id);
  return tx.db.findOneByOrFail(RoleRequest, { id });
}

function answerLetter(isApproved: boolean, notes: string | null): Letter {
  const [subject, text, label] = isApproved
    ? [
        'Vous pouvez créer des événements',
        'Votre demande du rôle d’organisateur est acceptée.',
        'Créer un événement',
      ]
    : [
        'Réponse à votre demande de rôle',
        'Votre demande du rôle d’organisateur n’a pas été retenue.',
        'Voir ma demande',
      ];
  return { subject, paragraphs: notes ? [text, notes] : [text], action: { label, path: '/create-event' } };
}

export async function reviewRoleRequest(
  tx: Transaction,
  id: string,
  isApproved: boolean,
  text?: string | null,
): Promise<RoleRequest> {
  const { notes = null } = parseInput(reviewSchema, { notes: text });
  const find = (): Promise<RoleRequest> => findOrRefuse(tx.db, RoleRequest, id, 'Demande non trouvée');
  const { id: userId } = await lockUser(tx, (await find()).userId);
  const { status, role } = await find();
  if (userId === tx.viewer?.id) throw forbidden('Personne ne répond à sa propre demande.');
  const refusal = rankRefusal(tx.requireViewer(), userId, await findGrants(tx, [userId]));
  if (refusal) throw refusal;
  if (status !== 'PENDING') throw new Refusal('INVALID_STATE', 'Cette demande a déjà reçu une réponse.');

  tx.reason = notes;
  await tx.db.update(RoleRequest, id, { status: isApproved ? 'APPROVED' : 'REJECTED', reviewNotes: notes });
  await recordAudit(tx, isApproved ? 'role_request.approved' : 'role_request.rejected', {
    userId,
    details: { role },
  });
  if (isApproved) await grantRole(tx, userId, role);
  await notifyUsers(tx, [userId], answerLetter(isApproved, notes));
  return find();
}
