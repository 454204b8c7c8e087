import { Field, ObjectType } from 'type-graphql';
import type { Context } from '../../../kernel/context.js';
import { groupBy } from '../../../kernel/group-by.js';
import { listLoader } from '../../../kernel/loaders.js';
import { Assignment } from '../cast/assignment.entity.js';
import { storyVisibleTo } from '../story.policy.js';
import { Sheet } from './sheet.entity.js';

/** What someone has been told as one character, whether or not they still play it. */
@ObjectType()
export class KnownSheet {
  eventId!: string;
  registrationId!: string;
  @Field(() => String) name!: string;
  @Field(() => [String]) secrets!: string[];
  @Field(() => [String]) intrigueTexts!: string[];
  @Field(() => [String]) secretFactions!: string[];
}

/** Every version up to the last that they opened: which earlier ones they skipped is not recorded. */
async function findKnownSheets(ctx: Context, registrationIds: string[]): Promise<KnownSheet[]> {
  const read = await ctx.db
    .createQueryBuilder(Sheet, 'sheet')
    .innerJoinAndMapOne('sheet.assignment', Assignment, 'assignment', 'assignment.id = sheet.assignmentId')
    .where('assignment.registrationId = ANY(:registrationIds)', { registrationIds })
    .andWhere('sheet.number <= assignment.readSheetNumber')
    .andWhere(storyVisibleTo(ctx.viewer, 'sheet'))
    .orderBy('sheet.publishedAt', 'DESC')
    .addOrderBy('sheet.number', 'DESC')
    .getMany();
  type Read = Sheet & { assignment: Assignment };
  const byRole = groupBy(
    read as Read[],
    ({ assignment }) => assignment.registrationId + assignment.characterId,
  );
  return [...byRole.values()].map((versions) => {
    const { eventId, name, assignment } = versions[0] as Read;
    const all = (textsOf: (sheet: Sheet) => string[]): string[] => [...new Set(versions.flatMap(textsOf))];
    return {
      eventId,
      registrationId: assignment.registrationId,
      name,
      secrets: all(({ secrets }) => secrets),
      intrigueTexts: all(({ intrigueTexts }) => intrigueTexts),
      secretFactions: all(({ factions }) =>
        factions.filter(({ isSecret }) => isSecret).map((one) => one.name),
      ),
    };
  });
}

export const loadKnownSheets = listLoader(findKnownSheets, ({ registrationId }) => registrationId);
