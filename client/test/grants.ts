import type { GrantFragment } from '../src/shared/session/session.generated';

export function grant(accessToken: string, userId = 'alice'): GrantFragment {
  return {
    __typename: 'Session',
    accessToken,
    expiresInSeconds: 900,
    user: { __typename: 'User', id: userId },
  };
}
