import { Ctx, FieldResolver, Resolver, Root } from 'type-graphql';
import { hasTeamRights } from '../../../kernel/access.js';
import { RequestContext } from '../../../kernel/request-context.js';
import { loadEvent } from '../../events/index.js';
import { isOwn, Registration } from '../../registrations/index.js';
import { loadStaging } from '../staging.js';
import { ProgrammeEntry, programmeOf } from './programme.js';

@Resolver(() => Registration)
export class ProgrammeResolver {
  @FieldResolver(() => [ProgrammeEntry], { nullable: true })
  async programme(@Root() registration: Registration, @Ctx() ctx: RequestContext): Promise<ProgrammeEntry[]> {
    const event = await loadEvent(ctx, registration.eventId);
    if (!event) return [];
    // An admin who plays must not be spoiled by their own page.
    const withDrafts =
      !isOwn(ctx, registration) && hasTeamRights(ctx.viewer, event.id, 'GAME_MASTER', 'STORY');
    return programmeOf(await loadStaging(ctx, event.id), event, registration.id, { withDrafts });
  }
}
