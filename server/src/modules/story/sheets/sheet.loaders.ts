import { Any } from 'typeorm';
import type { Context } from '../../../kernel/context.js';
import { listLoader, rowLoader } from '../../../kernel/loaders.js';
import { isId } from '../../../kernel/validation.js';
import { GameEvent } from '../../events/index.js';
import { Registration } from '../../registrations/index.js';
import { Assignment } from '../cast/assignment.entity.js';
import { StoryFile } from '../files/story-file.entity.js';
import { sheetsVisibleTo } from '../story.policy.js';
import { type HeldSheet, Sheet } from './sheet.entity.js';

/** The one sheet that a live assignment holds: its latest, unless that was withdrawn. */
export const IS_HELD_SQL = `assignment.ended_at IS NULL AND sheet.number > assignment.withdrawn_number
  AND sheet.number = (SELECT max(number) FROM sheets WHERE assignment_id = assignment.id)`;

async function heldSheets(
  ctx: Context,
  column: 'registration.id' | 'sheet.id' | 'sheet.eventId',
  keys: string[],
): Promise<HeldSheet[]> {
  const { entities, raw } = await ctx.db
    .createQueryBuilder(Sheet, 'sheet')
    .innerJoin(Assignment, 'assignment', 'assignment.id = sheet.assignmentId')
    .innerJoin(Registration, 'registration', 'registration.id = assignment.registrationId')
    .innerJoin(GameEvent, 'event', 'event.id = sheet.eventId')
    .addSelect('registration.id', 'registrationId')
    .addSelect('registration.userId', 'userId')
    .addSelect('assignment.characterId', 'characterId')
    .addSelect('assignment.gender', 'gender')
    .addSelect('assignment.readSheetNumber >= sheet.number', 'isRead')
    .where(`${column} = ANY(:keys) AND ${IS_HELD_SQL}`, { keys })
    .andWhere(sheetsVisibleTo(ctx.viewer))
    .orderBy('assignment.createdAt')
    .addOrderBy('assignment.id')
    .getRawAndEntities<Pick<HeldSheet, 'registrationId' | 'userId' | 'characterId' | 'gender' | 'isRead'>>();
  // One row per sheet, so the two lists line up.
  return raw.map(({ registrationId, userId, characterId, gender, isRead }, index) =>
    Object.assign(entities[index] as Sheet, { registrationId, userId, characterId, gender, isRead }),
  );
}

/** All of them for the team; for anyone else, their own and their wards'. */
export function findEventSheets(ctx: Context, eventId: string): Promise<HeldSheet[]> {
  return heldSheets(ctx, 'sheet.eventId', [eventId]);
}

function findLiveFiles(ctx: Context, ids: string[]): Promise<StoryFile[]> {
  return ctx.db.findBy(StoryFile, { id: Any(ids) });
}

/** Null unless the viewer may read it now. It comes without the attachments that were removed since. */
export async function findHeldSheet(ctx: Context, id: string): Promise<HeldSheet | null> {
  const [sheet] = isId(id) ? await heldSheets(ctx, 'sheet.id', [id]) : [];
  if (!sheet) return null;
  const live = await findLiveFiles(
    ctx,
    sheet.attachments.map((attachment) => attachment.id),
  );
  sheet.attachments = sheet.attachments.filter((attachment) =>
    live.some((file) => file.id === attachment.id),
  );
  return sheet;
}

export const loadLiveFile = rowLoader(findLiveFiles, ({ id }) => id);

export const loadRegistrationSheets = listLoader(
  (ctx, registrationIds) => heldSheets(ctx, 'registration.id', registrationIds),
  (sheet) => sheet.registrationId,
);

/** By assignment, for someone who may read its sheet: the version last read before that one. */
export const loadEarlierSheet = rowLoader(
  (ctx, assignmentIds) =>
    ctx.db
      .createQueryBuilder(Sheet, 'sheet')
      .innerJoin(Assignment, 'assignment', 'assignment.id = sheet.assignmentId')
      .where('assignment.id = ANY(:assignmentIds) AND sheet.number > assignment.withdrawnNumber', {
        assignmentIds,
      })
      .andWhere(
        `sheet.number = CASE WHEN EXISTS (SELECT FROM sheets WHERE assignment_id = assignment.id AND number > read_sheet_number)
         THEN read_sheet_number ELSE earlier_read_number END`,
      )
      .getMany(),
  ({ assignmentId }) => assignmentId,
);
