import { TZDate } from '@date-fns/tz';
import type { Transaction } from '../../../kernel/context.js';
import { Refusal } from '../../../kernel/errors.js';
import { type GameEvent, lockEvent, rereadEvent } from '../../events/index.js';
import type { PhaseType } from './game-phase.entity.js';
import { phaseStart } from './phase-times.js';
import { createGamePhase } from './write-game-phase.js';

const READY_DAY: [minutes: number, title: string, type: PhaseType][] = [
  [30, 'Accueil des participants', 'PREPARATION'],
  [30, 'Briefing initial', 'BRIEFING'],
  [150, 'Début du jeu', 'GAMEPLAY'],
  [90, 'Pause déjeuner', 'BREAK'],
  [180, 'Reprise du jeu', 'GAMEPLAY'],
  [60, 'Climax', 'CLIMAX'],
  [60, 'Débriefing', 'DEBRIEF'],
];
const READY_HOURS = { startMinute: 9 * 60, scale: 1 };
const READY_DURATION_HOURS = 10;

function hoursOf({ eventDate, timeZone, durationHours }: GameEvent): typeof READY_HOURS {
  if (!eventDate) throw new Refusal('INVALID_STATE', 'Fixez d’abord la date et l’heure de l’événement.');
  const start = new TZDate(eventDate, timeZone);
  return {
    startMinute: start.getHours() * 60 + start.getMinutes(),
    scale: durationHours / READY_DURATION_HOURS,
  };
}

export async function applyTimelineTemplate(
  tx: Transaction,
  eventId: string,
  day: number,
  fitsEvent: boolean,
): Promise<GameEvent> {
  const event = await lockEvent(tx, eventId);
  const { startMinute, scale } = fitsEvent ? hoursOf(event) : READY_HOURS;
  const step = scale < 0.2 ? 1 : 5;
  const minuteAt = (elapsed: number): number => startMinute + step * Math.round((elapsed * scale) / step);
  let elapsed = 0;
  for (const [minutes, title, type] of READY_DAY) {
    const start = minuteAt(elapsed);
    elapsed += minutes;
    await createGamePhase(tx, eventId, {
      type,
      // It may no longer fall at noon.
      title: fitsEvent && type === 'BREAK' ? 'Pause' : title,
      ...phaseStart(start, day),
      durationMinutes: Math.max(1, minuteAt(elapsed) - start),
    });
  }
  return rereadEvent(tx, eventId);
}
