import { type Module, scopeOfOwnId, scopeOfUserId } from '../../kernel/module.js';
import { AccountResolver } from './account/account.resolver.js';
import { ApiToken } from './api-tokens/api-token.entity.js';
import { ApiTokenResolver } from './api-tokens/api-token.resolver.js';
import { forgetExpiredCredentials } from './credentials/forget-expired-credentials.js';
import { OneTimeLink } from './credentials/one-time-link.entity.js';
import { SecondFactor } from './second-factor/second-factor.entity.js';
import { SecondFactorResolver } from './second-factor/second-factor.resolver.js';
import { AccountSessionsResolver, ActiveSessionResolver } from './sessions/active-session.resolver.js';
import { RefreshToken, Session } from './sessions/session.entity.js';
import { SessionResolver } from './sessions/session.resolver.js';
import { SignUpResolver } from './sign-up/sign-up.resolver.js';
import { User } from './users/user.entity.js';
import { scopeOfUser } from './users/user.loaders.js';
import { UserResolver } from './users/user.resolver.js';

export { Account, ownAccount } from './account/account.js';
export { accountClosing } from './account/deactivate-account.js';
export { readSubscription, setSubscription, unsubscribeUrlOf } from './account/subscription.js';
export { API_TOKEN_PREFIX, readApiToken } from './api-tokens/api-tokens.js';
export { invalidLink, LinkKind } from './credentials/one-time-links.js';
export { hashNewPassword } from './credentials/passwords.js';
export { RateLimit } from './credentials/rate-limits.js';
export { revokeAccess } from './credentials/revoke-access.js';
export { confirmPassword, withPassword } from './credentials/with-password.js';
export { findSecondFactor } from './second-factor/codes.js';
export { removeSecondFactor } from './second-factor/manage-second-factor.js';
export { readAccessToken } from './sessions/access-token.js';
export { type OpenSession, openSession } from './sessions/open-session.js';
export { forgetSession, presentSession, SessionPayload } from './sessions/present-session.js';
export { inviteAccount, mailFirstLink } from './sign-up/invite-account.js';
export { type AccountInput, createActiveUser, prepareAccount } from './sign-up/new-account.js';
export { SignUpInput } from './sign-up/sign-up.resolver.js';
export { findMailboxes, type Mailbox } from './users/mailboxes.js';
export { lockUser } from './users/lock-user.js';
export { type Letter, mailAddresses, mailUsers } from './users/mail-users.js';
export { displayNameOf } from './users/names.js';
export { ERASED_USER, User } from './users/user.entity.js';
export { loadUser, userProjection } from './users/user.loaders.js';

export const accountsModule: Module = {
  entities: [User, Session, RefreshToken, OneTimeLink, SecondFactor, ApiToken],
  resolvers: [
    UserResolver,
    SignUpResolver,
    SessionResolver,
    AccountResolver,
    AccountSessionsResolver,
    ActiveSessionResolver,
    SecondFactorResolver,
    ApiTokenResolver,
  ],
  scopes: { User: scopeOfUser, Account: scopeOfOwnId, ActiveSession: scopeOfUserId, ApiToken: scopeOfUserId },
  sweeps: [forgetExpiredCredentials],
};
