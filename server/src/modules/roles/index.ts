import { type Module, scopeOfUserId } from '../../kernel/module.js';
import { accountClosing } from '../accounts/index.js';
import { endTemporaryRoles } from './end-temporary-roles.js';
import { Permission, RolePermission } from './permissions/permission.entity.js';
import { PermissionResolver } from './permissions/permission.resolver.js';
import { keepOneSuperadmin } from './protect-admins.js';
import { RoleRequest } from './requests/role-request.entity.js';
import { RoleRequestResolver } from './requests/role-request.resolver.js';
import { RoleGrant } from './role-grant.entity.js';
import { AdminAccountResolver, RoleResolver } from './role.resolver.js';

export { actAs } from './act-as.js';
export { createUser } from './create-user.js';
export { issueSetupLink } from './first-superadmin.js';
export { findGrants, grantRole, loadGrants, PLATFORM_ROLE_NAMES } from './grants.js';
export { loadViewer } from './load-viewer.js';
export { roleHolds } from './permissions/permissions.js';
export { activeSuperadmins, keepOneSuperadmin, lockRightsAs, rankRefusal } from './protect-admins.js';
export { RoleRequest } from './requests/role-request.entity.js';
export { requestOrganizerRole } from './requests/role-requests.js';
export { RoleEnum, RoleGrant } from './role-grant.entity.js';

export const rolesModule: Module = {
  entities: [RoleGrant, RoleRequest, Permission, RolePermission],
  resolvers: [RoleResolver, AdminAccountResolver, RoleRequestResolver, PermissionResolver],
  scopes: { RoleRequest: scopeOfUserId },
  reactions: [accountClosing.handledBy(keepOneSuperadmin)],
  sweeps: [endTemporaryRoles],
};
