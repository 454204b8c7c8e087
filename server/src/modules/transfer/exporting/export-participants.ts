import { ArgsType, Field, ID } from 'type-graphql';
import { forbidden } from '../../../kernel/errors.js';
import { alphabetically, fold } from '../../../kernel/french.js';
import { graphqlEnum } from '../../../kernel/graphql-enum.js';
import type { RequestContext } from '../../../kernel/request-context.js';
import { loadUser } from '../../accounts/index.js';
import { recordAudit } from '../../audit/index.js';
import { eventAbilitiesOf, requireEvent } from '../../events/index.js';
import { loadEventRegistrations, type Registration } from '../../registrations/index.js';
import { type ExportedFile, FormatEnum, writeExport } from './exported-file.js';
import { fullList } from './full-list.js';
import { firstAidList, insurerList, kitchenList, type List, photoRefusalList } from './ready-lists.js';

const ListEnum = graphqlEnum('ParticipantsList', [
  'ALL',
  'KITCHEN',
  'FIRST_AID',
  'PHOTO_REFUSALS',
  'INSURER',
]);

const LISTS: Record<
  keyof typeof ListEnum,
  [name: string, needs: 'export' | 'readHealth' | 'manageRegistrations', build: List]
> = {
  ALL: ['Participants', 'export', fullList],
  KITCHEN: ['Cuisine', 'readHealth', kitchenList],
  FIRST_AID: ['Secours', 'readHealth', firstAidList],
  PHOTO_REFUSALS: ['Refus de photo', 'manageRegistrations', photoRefusalList],
  INSURER: ['Assureur', 'manageRegistrations', insurerList],
};

@ArgsType()
export class ExportArgs {
  @Field(() => ID) eventId!: string;
  @Field(() => ListEnum, { defaultValue: 'ALL' }) list!: keyof typeof ListEnum;
  @Field(() => FormatEnum, { defaultValue: 'XLSX' }) format!: keyof typeof FormatEnum;
  @Field(() => [ID], { nullable: true }) ids?: string[] | null;
}

async function byName(ctx: RequestContext, registrations: Registration[]): Promise<Registration[]> {
  const named = await Promise.all(
    registrations.map(async (registration) => {
      const user = await loadUser(ctx, registration.userId);
      return { registration, name: fold(`${user?.lastName ?? ''} ${user?.firstName ?? ''}`) };
    }),
  );
  return named.sort((a, b) => alphabetically(a.name, b.name)).map(({ registration }) => registration);
}

export async function exportParticipants(
  ctx: RequestContext,
  { eventId, list, format, ids }: ExportArgs,
): Promise<ExportedFile> {
  const event = await requireEvent(ctx, eventId);
  const [name, needs, build] = LISTS[list];
  if (!eventAbilitiesOf(ctx.viewer, eventId)[needs]) throw forbidden('Cette liste sort de vos domaines.');
  const all = (await loadEventRegistrations(ctx, eventId)).filter(
    ({ status }) => list === 'ALL' || status === 'CONFIRMED',
  );
  const byId = new Map(all.map((registration) => [registration.id, registration]));
  const kept = ids ? [...new Set(ids)].flatMap((id) => byId.get(id) ?? []) : await byName(ctx, all);

  const file = await writeExport(ctx, await build(ctx, event, kept), { name, event, format });
  await recordAudit(ctx, 'participants.exported', { eventId, details: { list: name } });
  return file;
}
