import type { RequestContext } from '../../kernel/request-context.js';
import { displayNameOf, loadUser } from '../accounts/index.js';
import { loadRegistration } from '../registrations/index.js';

/** By registration. */
export async function loadPlayerNames(
  ctx: RequestContext,
  roles: { registrationId: string }[],
): Promise<Map<string, string>> {
  const pairs = roles.map(async ({ registrationId }): Promise<[string, string][]> => {
    const registration = await loadRegistration(ctx, registrationId);
    const player = registration && (await loadUser(ctx, registration.userId));
    return player ? [[registrationId, displayNameOf(player)]] : [];
  });
  return new Map((await Promise.all(pairs)).flat());
}
