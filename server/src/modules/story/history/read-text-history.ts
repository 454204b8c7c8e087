import { Ctx, FieldResolver, Resolver, Root } from 'type-graphql';
import { fetchPage, type Page, type PageArgs, pageType } from '../../../kernel/paging.js';
import { RequestContext } from '../../../kernel/request-context.js';
import { isId } from '../../../kernel/validation.js';
import { loadUser, User } from '../../accounts/index.js';
import { loadEventCharacters } from '../characters/character.loaders.js';
import { storyVisibleTo } from '../story.policy.js';
import { labelOfField } from '../text/text-fields.js';
import { TextRevision } from './text-revision.entity.js';

export const TextRevisionPage = pageType('TextRevisionPage', TextRevision);

export async function readTextHistory(
  ctx: RequestContext,
  eventId: string,
  itemId: string,
  paging: PageArgs,
): Promise<Page<TextRevision>> {
  const page = await fetchPage(
    ctx.db
      .createQueryBuilder(TextRevision, 'revision')
      .where('revision.eventId = :eventId AND revision.itemId = :itemId', {
        eventId,
        itemId: isId(itemId) ? itemId : null,
      })
      .andWhere(storyVisibleTo(ctx.viewer, 'revision'))
      .orderBy('revision.position', 'DESC'),
    paging,
  );
  const earlier = await ctx.db.query<{ id: string; text: string | null }[]>(
    `SELECT id, (SELECT text FROM text_revisions WHERE (event_id, item_id, field) = (later.event_id, later.item_id, later.field)
       AND position < later.position ORDER BY position DESC LIMIT 1) FROM text_revisions later WHERE id = ANY($1)`,
    [page.items.map(({ id }) => id)],
  );
  const characters = await loadEventCharacters(ctx, eventId);
  for (const revision of page.items) {
    revision.previousText = earlier.find(({ id }) => id === revision.id)?.text ?? null;
    revision.label = labelOfField(revision.field, (id) => characters.find((one) => one.id === id)?.name);
  }
  return page;
}

@Resolver(() => TextRevision)
export class TextRevisionResolver {
  @FieldResolver(() => User)
  author(@Root() { authorId }: TextRevision, @Ctx() ctx: RequestContext): Promise<User | null> {
    return loadUser(ctx, authorId);
  }
}
