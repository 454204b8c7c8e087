import type { Context } from '../../../kernel/context.js';
import { groupBy } from '../../../kernel/group-by.js';
import type { SheetCell } from '../../../kernel/ports.js';
import type { User } from '../../accounts/index.js';
import { recordAudit } from '../../audit/index.js';
import { findGrants, PLATFORM_ROLE_NAMES } from '../../roles/index.js';
import { type ExportedFile, type FormatEnum, writeExport } from '../../transfer/index.js';
import { cellsOfAll, dayCell } from '../spreadsheet.js';
import { filteredUsers } from './list-users.js';
import { kindOf, type UserFilter, type UserOrder } from './managed-user.js';
import { findUserFacts } from './user-facts.js';

const TITLES = [
  'Prénom',
  'Nom',
  'E-mail',
  'Rôles',
  'Statut',
  'Type',
  'Inscription',
  'Dernière activité',
  'Identifiant',
];
const STATUSES = {
  ACTIVE: 'Actif',
  PENDING: 'En attente',
  SUSPENDED: 'Suspendu',
  INACTIVE: 'Désactivé',
  ERASED: 'Effacé',
};
const KINDS = { CLAIMED: 'Réclamé', UNCLAIMED: 'Non réclamé', CHILD: 'Enfant' };

async function cellsOf(ctx: Context, users: User[]): Promise<SheetCell[][]> {
  const ids = users.map(({ id }) => id);
  const grants = groupBy(await findGrants(ctx, ids), ({ userId }) => userId);
  const lastSeen = new Map((await findUserFacts(ctx, ids)).map(({ id, lastActiveAt }) => [id, lastActiveAt]));
  return users.map((user) => [
    user.firstName,
    user.lastName,
    user.email ?? user.contactEmail,
    grants
      .get(user.id)
      ?.map(({ role }) => PLATFORM_ROLE_NAMES[role])
      .join(', ') ?? PLATFORM_ROLE_NAMES.PLAYER,
    kindOf(user) === 'CLAIMED' ? STATUSES[user.status] : null,
    KINDS[kindOf(user)],
    dayCell(user.createdAt),
    dayCell(lastSeen.get(user.id) ?? null),
    user.id,
  ]);
}

export async function exportUsers(
  ctx: Context,
  filter: UserFilter,
  order: UserOrder,
  format: keyof typeof FormatEnum,
): Promise<ExportedFile> {
  const rows = await cellsOfAll(filteredUsers(ctx, filter, order), (users) => cellsOf(ctx, users));
  const file = await writeExport(ctx, [TITLES, ...rows], { name: 'Utilisateurs', format });
  await recordAudit(ctx, 'account.list_exported', { details: { count: rows.length } });
  return file;
}
