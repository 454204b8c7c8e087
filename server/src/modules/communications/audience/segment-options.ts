import { Field, ID, ObjectType } from 'type-graphql';
import type { Context } from '../../../kernel/context.js';
import { forbidden, invalidFields } from '../../../kernel/errors.js';
import { findTeamColumns } from '../../participants/index.js';
import { findTiers, namedTiers } from '../../registrations/index.js';
import { factions } from '../../story/index.js';
import { accessTo, mayRead } from '../rights.js';
import { areasOf, FLAG_AREAS, type Segment, type SegmentFlag, SegmentFlagEnum } from './segment.js';

@ObjectType()
class SegmentOption {
  @Field(() => ID) id!: string;
  @Field(() => String) name!: string;
}

@ObjectType()
export class SegmentOptions {
  @Field(() => [SegmentOption]) tiers!: SegmentOption[];
  @Field(() => [SegmentOption]) factions!: SegmentOption[];
  @Field(() => [SegmentOption]) requirements!: SegmentOption[];
  @Field(() => [SegmentFlagEnum]) flags!: SegmentFlag[];
}

export async function findSegmentOptions(ctx: Context, eventId: string): Promise<SegmentOptions> {
  const columns = mayRead(ctx.viewer, eventId, 'PARTICIPANTS') ? await findTeamColumns(ctx, [eventId]) : [];
  return {
    tiers: namedTiers(await findTiers(ctx, [eventId])),
    factions: await factions.list(ctx, 'eventId', [eventId]),
    requirements: columns.filter(({ isRequirement }) => isRequirement),
    flags: Object.values(SegmentFlagEnum).filter((flag) => mayRead(ctx.viewer, eventId, FLAG_AREAS[flag])),
  };
}

/** A deleted requirement would match everyone, so it is refused like an id from elsewhere. */
export async function requireUsableSegment(ctx: Context, eventId: string, segment: Segment): Promise<void> {
  const lacking = areasOf(segment).find((area) => !mayRead(ctx.viewer, eventId, area));
  if (lacking) throw forbidden(`Ce segment demande ${accessTo(lacking)}.`);
  const options = await findSegmentOptions(ctx, eventId);
  const lists: [string[], SegmentOption[], string][] = [
    [segment.tierIds, options.tiers, 'Un tarif'],
    [segment.factionIds, options.factions, 'Une faction'],
    [segment.requirementIds, options.requirements, 'Une exigence'],
  ];
  for (const [ids, known, noun] of lists) {
    if (!ids.every((id) => known.some((option) => option.id === id)))
      throw invalidFields({ segment: `${noun} de ce segment n’existe plus dans l’événement.` });
  }
}
