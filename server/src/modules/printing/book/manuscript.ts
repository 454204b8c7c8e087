import type { PrintBlock } from '../../../kernel/ports.js';
import type { RequestContext } from '../../../kernel/request-context.js';
import { displayNameOf, loadUser } from '../../accounts/index.js';
import type { GameEvent } from '../../events/index.js';
import { loadRegistration } from '../../registrations/index.js';
import { holderOf, resolverOf, type Story } from '../../story/index.js';
import { bullets, headed, prose } from '../blocks.js';

/** A story, and what its chapters share to read it. */
export interface Manuscript extends Story {
  event: GameEvent;
  /** By character. */
  playerNames: Map<string, string>;
  nameOf: (characterId: string) => string;
  resolve: ReturnType<typeof resolverOf>;
  /** A source text. Its marks agree with `subjectId`. */
  read: (text: string | null, subjectId?: string) => PrintBlock[];
  attachmentsOf: (holderId: string) => PrintBlock[];
}

async function loadPlayerNames(ctx: RequestContext, { assignments }: Story): Promise<Map<string, string>> {
  const pairs = assignments.map(async ({ characterId, registrationId }): Promise<[string, string][]> => {
    const registration = await loadRegistration(ctx, registrationId);
    const player = registration && (await loadUser(ctx, registration.userId));
    return player ? [[characterId, displayNameOf(player)]] : [];
  });
  return new Map((await Promise.all(pairs)).flat());
}

export async function manuscriptOf(ctx: RequestContext, event: GameEvent, story: Story): Promise<Manuscript> {
  const names = new Map(story.characters.map(({ id, name }) => [id, name]));
  const resolve = resolverOf(story);
  return {
    ...story,
    event,
    playerNames: await loadPlayerNames(ctx, story),
    nameOf: (id) => names.get(id) ?? '',
    resolve,
    read: (text, subjectId) => prose(text && resolve(text, subjectId)),
    attachmentsOf(holderId) {
      const files = story.files.filter((file) => holderOf(file) === holderId);
      return headed('label', 'Pièces jointes', bullets(files.map(({ name }) => name)));
    },
  };
}
