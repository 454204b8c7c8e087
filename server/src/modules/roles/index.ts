import type { Module } from '../../kernel/module.js';
import { RoleGrant } from './role-grant.entity.js';
import { RoleResolver } from './role.resolver.js';

export { createUser } from './create-user.js';
export { issueSetupLink } from './first-superadmin.js';
export { grantRole } from './grants.js';
export { loadViewer } from './load-viewer.js';

export const rolesModule: Module = { entities: [RoleGrant], resolvers: [RoleResolver] };
