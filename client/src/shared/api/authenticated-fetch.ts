import { userIdOf, type Session } from '../session/create-session';

const UNAUTHORIZED = 401;

/** Sends the access token. A 401 means that nothing ran, so even a mutation is safe to replay once. */
export function authenticatedFetch(session: Session, send: typeof fetch): typeof fetch {
  return async (address, options) => {
    const author = userIdOf(session.getState());

    function sendWith(token: string | null): Promise<Response> {
      const headers = new Headers(options?.headers);
      // Another tab may have signed someone else in: never act in their name.
      if (token && userIdOf(session.getState()) === author) headers.set('authorization', `Bearer ${token}`);
      return send(address, { ...options, headers });
    }

    const token = await session.getToken();
    const response = await sendWith(token);
    return token && response.status === UNAUTHORIZED ? sendWith(await session.getToken(token)) : response;
  };
}
