import { tz } from '@date-fns/tz';
import { addDays } from 'date-fns/addDays';
import { set } from 'date-fns/set';
import type { GameEvent } from '../../events/index.js';
import type { GamePhase } from './game-phase.entity.js';

type Start = Pick<GamePhase, 'day' | 'startTime'>;

function clockOf({ startTime }: Start): { hours: number; minutes: number } {
  return { hours: Number(startTime.slice(0, 2)), minutes: Number(startTime.slice(3)) };
}

/** On the clock, from the start of day 0. It needs no date. */
export function startMinute(phase: Start): number {
  const { hours, minutes } = clockOf(phase);
  return (phase.day * 24 + hours) * 60 + minutes;
}

/** `minute` counts from the midnight that opens `firstDay`. */
export function phaseStart(minute: number, firstDay = 1): Start {
  const twoDigits = (value: number): string => String(value).padStart(2, '0');
  return {
    day: firstDay + Math.floor(minute / (24 * 60)),
    startTime: `${twoDigits(Math.floor(minute / 60) % 24)}:${twoDigits(minute % 60)}`,
  };
}

export function startOfPhase(
  phase: Start,
  { eventDate, timeZone }: Pick<GameEvent, 'eventDate' | 'timeZone'>,
): Date | null {
  if (!eventDate) return null;
  const inZone = { in: tz(timeZone) };
  const day = addDays(eventDate, phase.day - 1, inZone);
  return new Date(set(day, { ...clockOf(phase), seconds: 0, milliseconds: 0 }, inZone).getTime());
}
