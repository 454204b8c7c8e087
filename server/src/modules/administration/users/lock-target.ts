import type { Context, Transaction } from '../../../kernel/context.js';
import { Refusal } from '../../../kernel/errors.js';
import { isId } from '../../../kernel/validation.js';
import type { Viewer } from '../../../kernel/viewer.js';
import { type Letter, User } from '../../accounts/index.js';
import { findGrants, lockRightsAs, rankRefusal, type RoleGrant } from '../../roles/index.js';

interface Target {
  user: User;
  grants: RoleGrant[];
  viewer: Viewer;
}

function userNotFound(): Refusal {
  return new Refusal('NOT_FOUND', 'Ce compte n’existe pas, ou a été effacé.');
}

export async function findLiveUser(ctx: Context, id: string): Promise<User> {
  const user = isId(id) ? await ctx.db.findOneBy(User, { id }) : null;
  if (!user || user.status === 'ERASED') throw userNotFound();
  return user;
}

export async function lockLiveUser(tx: Transaction, id: string): Promise<User> {
  const user = isId(id)
    ? await tx.db.findOne(User, { where: { id }, lock: { mode: 'for_no_key_update' } })
    : null;
  if (!user || user.status === 'ERASED') throw userNotFound();
  return user;
}

/** Locks the person, then reads both sides' rights as they stand. */
export async function lockBothSides(tx: Transaction, id: string, permission: string): Promise<Target> {
  const user = await lockLiveUser(tx, id);
  const viewer = await lockRightsAs(tx, permission, 'users.read');
  return { user, viewer, grants: await findGrants(tx, [id]) };
}

/** Every action of an admin on a person starts here. */
export async function lockTarget(tx: Transaction, id: string, permission = 'users.manage'): Promise<User> {
  const { user, viewer, grants } = await lockBothSides(tx, id, permission);
  const refusal = rankRefusal(viewer, id, grants);
  if (refusal) throw refusal;
  return user;
}

/** Tells a person what an admin did, and why. */
export function decisionLetter({ reason }: Transaction, subject: string, fact: string): Letter {
  return {
    subject,
    paragraphs: [reason === null ? fact : `${fact}\nMotif\u00a0: ${reason}`],
    action: { label: 'Nous contacter', path: '/contact' },
  };
}
