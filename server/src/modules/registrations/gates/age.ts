import { tz } from '@date-fns/tz';
import { format } from 'date-fns/format';
import type { Context } from '../../../kernel/context.js';
import { invalidFields, Refusal } from '../../../kernel/errors.js';
import { counted } from '../../../kernel/french.js';
import type { GameEvent } from '../../events/index.js';
import { ageOn, Profile } from '../../people/index.js';

/** Until the event has a date, today stands in for it. */
export function ageAtEvent(birthDate: string, { eventDate, timeZone }: GameEvent, now: Date): number {
  return ageOn(birthDate, format(eventDate ?? now, 'yyyy-MM-dd', { in: tz(timeZone) }));
}

export async function requireMinimumAge(ctx: Context, event: GameEvent, userId: string): Promise<void> {
  if (event.minimumAge === null) return;
  const birthDate = (await ctx.db.findOneBy(Profile, { userId }))?.birthDate;
  const rule = `Il faut avoir au moins ${counted(event.minimumAge, 'an')} le jour de l’événement`;
  if (!birthDate) throw invalidFields({ birthDate: `${rule} : indiquez votre date de naissance.` });
  if (ageAtEvent(birthDate, event, ctx.now) < event.minimumAge)
    throw new Refusal('REGISTRATION_CLOSED', `${rule}.`);
}
