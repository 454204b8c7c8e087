import { groupBy } from '../../../kernel/group-by.js';
import type { PrintBlock } from '../../../kernel/ports.js';
import type { RequestContext } from '../../../kernel/request-context.js';
import type { GameEvent } from '../../events/index.js';
import { findTiers, type Tier } from '../../registrations/index.js';
import { holderOf, resolverOf, type Story } from '../../story/index.js';
import { bullets, headed, prose } from '../blocks.js';
import { loadPlayerNames } from '../player-names.js';

/** A story, and what its chapters share to read it. */
export interface Manuscript extends Story {
  event: GameEvent;
  tiers: Tier[];
  /** By character: all who play it. */
  playerNames: Map<string, string>;
  nameOf: (characterId: string) => string;
  resolve: ReturnType<typeof resolverOf>;
  /** A source text. Its marks agree with `subjectId`. */
  read: (text: string | null, subjectId?: string) => PrintBlock[];
  attachmentsOf: (holderId: string) => PrintBlock[];
}

async function loadCast(ctx: RequestContext, { assignments }: Story): Promise<Map<string, string>> {
  const names = await loadPlayerNames(ctx, assignments);
  const named = assignments.filter(({ registrationId }) => names.has(registrationId));
  return new Map(
    [...groupBy(named, ({ characterId }) => characterId)].map(([characterId, roles]) => [
      characterId,
      roles.map(({ registrationId }) => names.get(registrationId)).join(', '),
    ]),
  );
}

export async function manuscriptOf(ctx: RequestContext, event: GameEvent, story: Story): Promise<Manuscript> {
  const names = new Map(story.characters.map(({ id, name }) => [id, name]));
  const resolve = resolverOf(story);
  return {
    ...story,
    event,
    tiers: await findTiers(ctx, [event.id]),
    playerNames: await loadCast(ctx, story),
    nameOf: (id) => names.get(id) ?? '',
    resolve,
    read: (text, subjectId) => prose(text && resolve(text, subjectId)),
    attachmentsOf(holderId) {
      const files = story.files.filter((file) => holderOf(file) === holderId);
      return headed('label', 'Pièces jointes', bullets(files.map(({ name }) => name)));
    },
  };
}
