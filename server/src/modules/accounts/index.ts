import type { Module } from '../../kernel/module.js';
import { forgetExpiredCredentials } from './credentials/forget-expired-credentials.js';
import { OneTimeLink } from './credentials/one-time-link.entity.js';
import { RefreshToken, Session } from './sessions/session.entity.js';
import { SessionResolver } from './sessions/session.resolver.js';
import { SignUpResolver } from './sign-up/sign-up.resolver.js';
import { User } from './users/user.entity.js';
import { scopeOfUser } from './users/user.loaders.js';
import { UserResolver } from './users/user.resolver.js';

export { invalidLink, LinkKind } from './credentials/one-time-links.js';
export { hashNewPassword } from './credentials/passwords.js';
export { readAccessToken } from './sessions/access-token.js';
export { type OpenSession, openSession } from './sessions/open-session.js';
export { presentSession, SessionPayload } from './sessions/present-session.js';
export { type AccountInput, createActiveUser, prepareAccount } from './sign-up/new-account.js';
export { SignUpInput } from './sign-up/sign-up.resolver.js';
export { type Letter, mailUsers } from './users/mail-users.js';
export { displayNameOf } from './users/names.js';
export { User } from './users/user.entity.js';
export { loadUser } from './users/user.loaders.js';

export const accountsModule: Module = {
  entities: [User, Session, RefreshToken, OneTimeLink],
  resolvers: [UserResolver, SignUpResolver, SessionResolver],
  scopes: { User: scopeOfUser },
  sweeps: [forgetExpiredCredentials],
};
