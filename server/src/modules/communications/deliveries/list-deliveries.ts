import type { SelectQueryBuilder } from 'typeorm';
import type { Context } from '../../../kernel/context.js';
import { forbidden } from '../../../kernel/errors.js';
import { graphqlEnum } from '../../../kernel/graphql-enum.js';
import { fetchPage, type Page, type PageArgs } from '../../../kernel/paging.js';
import { searchTermOf } from '../../../kernel/validation.js';
import { User } from '../../accounts/index.js';
import { Mail } from '../../mail/index.js';
import { Sms } from '../../sms/index.js';
import { abilitiesOf } from '../communication-abilities.js';
import { findCommunication } from '../desk.js';
import { Delivery } from './delivery.entity.js';

export const DeliveryFilterEnum = graphqlEnum('DeliveryFilter', [
  'FAILED',
  'QUEUED',
  'NOT_MAILED',
  'READ',
  'UNREAD',
]);
export type DeliveryFilter = keyof typeof DeliveryFilterEnum;

export const MAIL_FAILED = "mail.status IN ('REJECTED', 'FAILED')";
export const SMS_FAILED = "sms.status = 'FAILED'";

const FILTERS: Record<DeliveryFilter, string> = {
  FAILED: `(${MAIL_FAILED} OR ${SMS_FAILED})`,
  QUEUED: "(mail.status = 'QUEUED' OR sms.status = 'QUEUED')",
  NOT_MAILED: 'mail.id IS NULL',
  READ: 'delivery.readAt IS NOT NULL',
  UNREAD: 'delivery.readAt IS NULL',
};

/** As `delivery`, with its `mail` and its `sms`. */
export function deliveriesWithChannels(ctx: Context): SelectQueryBuilder<Delivery> {
  return ctx.db
    .createQueryBuilder(Delivery, 'delivery')
    .leftJoin(Mail, 'mail', 'mail.id = delivery.mailId')
    .leftJoin(Sms, 'sms', 'sms.id = delivery.smsId');
}

interface Selection extends PageArgs {
  communicationId: string;
  filter?: DeliveryFilter | null;
  search?: string | null;
}

export async function listDeliveries(ctx: Context, selection: Selection): Promise<Page<Delivery>> {
  const { communicationId, filter, search } = selection;
  if (!abilitiesOf(ctx.viewer, await findCommunication(ctx, communicationId)).readDeliveries)
    throw forbidden(
      'Les destinataires de ce message ont été choisis sur des données auxquelles vous n’avez pas accès.',
    );
  const query = deliveriesWithChannels(ctx)
    .innerJoin(User, 'person', 'person.id = delivery.userId')
    .where({ communicationId })
    .andWhere(filter ? FILTERS[filter] : 'TRUE')
    .andWhere(
      "search_fold(concat_ws(' ', person.firstName , person.lastName )) LIKE search_pattern(:search)",
      { search: searchTermOf(search) },
    )
    .orderBy('search_fold(person.firstName)')
    .addOrderBy('search_fold(person.lastName)');
  return fetchPage(query, selection);
}
