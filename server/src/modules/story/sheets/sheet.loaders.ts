import type { Context } from '../../../kernel/context.js';
import { listLoader } from '../../../kernel/loaders.js';
import { Registration } from '../../registrations/index.js';
import { Assignment } from '../cast/assignment.entity.js';
import { sheetsVisibleTo } from '../story.policy.js';
import { type HeldSheet, Sheet } from './sheet.entity.js';

/** The latest sheet of each live assignment of these registrations. */
export async function latestSheets(ctx: Context, registrationIds: string[]): Promise<HeldSheet[]> {
  const { entities, raw } = await ctx.db
    .createQueryBuilder(Sheet, 'sheet')
    .innerJoin(Assignment, 'assignment', 'assignment.id = sheet.assignmentId AND assignment.endedAt IS NULL')
    .innerJoin(Registration, 'registration', 'registration.id = assignment.registrationId')
    .addSelect('registration.id', 'registrationId')
    .addSelect('registration.userId', 'userId')
    .addSelect('assignment.readSheetNumber >= sheet.number', 'isRead')
    .where('registration.id = ANY(:registrationIds)', { registrationIds })
    .andWhere('sheet.number = (SELECT max(number) FROM sheets WHERE assignment_id = assignment.id)')
    .andWhere(sheetsVisibleTo(ctx.viewer))
    .orderBy('assignment.createdAt')
    .addOrderBy('assignment.id')
    .getRawAndEntities<Pick<HeldSheet, 'registrationId' | 'userId' | 'isRead'>>();
  // One row per sheet, so the two lists line up.
  return raw.map(({ registrationId, userId, isRead }, index) =>
    Object.assign(entities[index] as Sheet, { registrationId, userId, isRead }),
  );
}

export const loadRegistrationSheets = listLoader(latestSheets, (sheet) => sheet.registrationId);
