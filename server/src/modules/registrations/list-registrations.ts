import type { SelectQueryBuilder } from 'typeorm';
import type { Context } from '../../kernel/context.js';
import { pageType } from '../../kernel/paging.js';
import { Registration } from './registration.entity.js';

export const RegistrationPage = pageType('RegistrationPage', Registration);

export function ownRegistrations(ctx: Context): SelectQueryBuilder<Registration> {
  return ctx.db.createQueryBuilder(Registration, 'registration').where({ userId: ctx.requireViewer().id });
}
