import type { SelectQueryBuilder } from 'typeorm';
import type { Context } from '../../kernel/context.js';
import { pageType } from '../../kernel/paging.js';
import { rowsOfSelf } from '../../kernel/policy.js';
import { Registration } from './registration.entity.js';

export const RegistrationPage = pageType('RegistrationPage', Registration);

/** The viewer's and their children's. */
export function ownRegistrations(ctx: Context): SelectQueryBuilder<Registration> {
  return ctx.db
    .createQueryBuilder(Registration, 'registration')
    .where(rowsOfSelf(ctx.requireViewer(), 'registration'));
}
