import { Any } from 'typeorm';
import { z } from 'zod';
import type { Context, Transaction } from '../../../kernel/context.js';
import { forbidden, invalidFields, Refusal } from '../../../kernel/errors.js';
import { quoted } from '../../../kernel/french.js';
import { optionalLine, optionalText, parseInput, requiredLine } from '../../../kernel/validation.js';
import type { Role } from '../../../kernel/viewer.js';
import { giveOptionalReason, recordAudit } from '../../audit/index.js';
import { lockRightsAs } from '../protect-admins.js';
import { Permission, RolePermission } from './permission.entity.js';
import { controlsWhole, holderRefusal } from './permission.policy.js';

const MAX_PERMISSIONS = 200;
const KEY_PART = /^[a-z0-9_-]{1,40}$/i;
const KEY_RULE = 'compte au plus 40 lettres sans accent, chiffres ou tirets, sans espace.';
/** Kept for the product, so that a later version's permission never meets an added one. */
const BUILT_IN_RESOURCES = [
  'ai',
  'audit',
  'communications',
  'events',
  'notes',
  'reports',
  'roles',
  'support',
  'system',
  'users',
];

const permissionSchema = z.object({
  name: requiredLine('Le nom'),
  description: optionalText('La description', 1_000),
  resource: optionalLine('La ressource')
    .refine((value) => !value || KEY_PART.test(value), `La ressource ${KEY_RULE}`)
    .refine(
      (value) => !BUILT_IN_RESOURCES.includes(value?.toLowerCase() ?? ''),
      'Cette ressource est réservée aux permissions intégrées.',
    ),
  action: requiredLine('L’action').regex(KEY_PART, `L’action ${KEY_RULE}`),
  category: optionalLine('La catégorie'),
});

export function findHolders(ctx: Context, keys: string[]): Promise<RolePermission[]> {
  return ctx.db.findBy(RolePermission, { permission: Any(keys) });
}

export async function roleHolds(ctx: Context, role: Role, key: string): Promise<boolean> {
  return (
    (await ctx.db.existsBy(RolePermission, { role, permission: key })) &&
    ctx.db.existsBy(Permission, { key, isActive: true })
  );
}

async function lockPermission(tx: Transaction, key: string): Promise<Permission> {
  await lockRightsAs(tx, 'roles.manage');
  const permission = (await tx.db.find(Permission)).find((one) => one.key === key);
  if (!permission) throw new Refusal('NOT_FOUND', 'Cette permission n’existe pas, ou plus.');
  return permission;
}

async function lockWholePermission(tx: Transaction, key: string): Promise<Permission> {
  const permission = await lockPermission(tx, key);
  const holders = (await findHolders(tx, [key])).map(({ role }) => role);
  if (controlsWhole(tx.requireViewer(), permission, holders)) return permission;
  throw forbidden('Cette permission touche à vos propres droits : elle relève d’un super administrateur.');
}

export async function createPermission(tx: Transaction, input: object): Promise<Permission> {
  const { name, description = null, resource, action, category } = parseInput(permissionSchema, input);
  const key = (resource ? `${resource}.${action}` : action).toLowerCase();
  await lockRightsAs(tx, 'roles.manage');
  if (await tx.db.existsBy(Permission, { key }))
    throw invalidFields({ action: `La permission ${quoted(key)} existe déjà.` });
  if ((await tx.db.count(Permission)) >= MAX_PERMISSIONS) {
    throw new Refusal('LIMIT_REACHED', `Le site est limité à ${MAX_PERMISSIONS} permissions.`);
  }
  const permission = {
    key,
    name,
    description,
    category: category ?? 'Scripts',
    isActive: true,
    isBuiltIn: false,
  };
  await tx.db.insert(Permission, permission);
  await recordAudit(tx, 'permission.created', { details: { key } });
  return permission;
}

export async function setRolePermission(
  tx: Transaction,
  { id: key, role, isHeld, reason }: { id: string; role: Role; isHeld: boolean; reason?: string | null },
): Promise<Permission> {
  giveOptionalReason(tx, reason);
  const permission = await lockPermission(tx, key);
  const refusal = holderRefusal(tx.requireViewer(), permission, role, isHeld);
  if (refusal) throw forbidden(refusal);
  const holder = { role, permission: key };
  if ((await tx.db.existsBy(RolePermission, holder)) === isHeld) return permission;
  await (isHeld ? tx.db.insert(RolePermission, holder) : tx.db.delete(RolePermission, holder));
  await recordAudit(tx, isHeld ? 'permission.granted' : 'permission.revoked', { details: { key, role } });
  return permission;
}

export async function setPermissionActive(
  tx: Transaction,
  key: string,
  isActive: boolean,
  reason?: string | null,
): Promise<Permission> {
  giveOptionalReason(tx, reason);
  const permission = await lockWholePermission(tx, key);
  if (permission.isActive === isActive) return permission;
  await tx.db.update(Permission, { key }, { isActive });
  await recordAudit(tx, isActive ? 'permission.enabled' : 'permission.disabled', { details: { key } });
  return { ...permission, isActive };
}

export async function deletePermission(tx: Transaction, key: string): Promise<void> {
  if ((await lockWholePermission(tx, key)).isBuiltIn) {
    throw new Refusal('INVALID_STATE', 'Une permission intégrée se désactive, mais ne se supprime pas.');
  }
  await tx.db.delete(Permission, { key });
  await recordAudit(tx, 'permission.deleted', { details: { key } });
}
