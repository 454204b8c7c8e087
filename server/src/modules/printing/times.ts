import type { GameEvent } from '../events/index.js';
import { startOfPhase } from '../story/index.js';

export function formatClock(startTime: string): string {
  return startTime.replace(/^0?(\d+):/, '$1\u00a0h\u00a0');
}

export function formatDuration(minutes: number): string {
  const [hours, rest] = [Math.floor(minutes / 60), minutes % 60];
  if (hours === 0) return `${rest}\u00a0min`;
  return `${hours}\u00a0h${rest > 0 ? `\u00a0${String(rest).padStart(2, '0')}` : ''}`;
}

export function titleOfDay(event: GameEvent, day: number): string {
  const name = day === 0 ? 'La veille' : `Jour ${day}`;
  const date = startOfPhase({ day, startTime: '12:00' }, event)
    ?.toLocaleDateString('fr-FR', {
      weekday: 'long',
      day: 'numeric',
      month: 'long',
      timeZone: event.timeZone,
    })
    .replace(' 1 ', ' 1er ');
  return date ? `${name} – ${date}` : name;
}
