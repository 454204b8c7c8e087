import { type Module, scopeOfUserId } from '../../kernel/module.js';
import { accountClosing } from '../accounts/index.js';
import { siteUpdated } from '../settings/index.js';
import { keepOneSuperadmin, vetSiteUpdate } from './protect-admins.js';
import { RoleRequest } from './requests/role-request.entity.js';
import { RoleRequestResolver } from './requests/role-request.resolver.js';
import { RoleGrant } from './role-grant.entity.js';
import { AdminAccountResolver, RoleResolver } from './role.resolver.js';

export { actAs } from './act-as.js';
export { createUser } from './create-user.js';
export { issueSetupLink } from './first-superadmin.js';
export { grantRole } from './grants.js';
export { loadViewer } from './load-viewer.js';
export { activeSuperadmins } from './protect-admins.js';
export { requestOrganizerRole } from './requests/role-requests.js';

export const rolesModule: Module = {
  entities: [RoleGrant, RoleRequest],
  resolvers: [RoleResolver, AdminAccountResolver, RoleRequestResolver],
  scopes: { RoleRequest: scopeOfUserId },
  reactions: [accountClosing.handledBy(keepOneSuperadmin), siteUpdated.handledBy(vetSiteUpdate)],
};
