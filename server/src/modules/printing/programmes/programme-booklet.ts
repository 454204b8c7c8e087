import { formatInstant } from '../../../kernel/french.js';
import { groupBy } from '../../../kernel/group-by.js';
import type { Booklet, PrintBlock } from '../../../kernel/ports.js';
import type { GameEvent } from '../../events/index.js';
import { escapeMarkdown, type ProgrammeEntry } from '../../story/index.js';
import { headed, prose } from '../blocks.js';
import { formatClock, formatDuration, titleOfDay } from '../times.js';

const CLASH = 'Attention\u00a0: on vous attend ailleurs au même moment. Voyez avec l’équipe.';

function slotOf(entry: ProgrammeEntry): PrintBlock {
  const { title, startTime, durationMinutes, placeName, roleNames, brief, isClashing } = entry;
  const roles = `${roleNames.length > 1 ? 'Rôles' : 'Rôle'}\u00a0: ${roleNames.join(', ')}`;
  return {
    ...{ type: 'slot', title, time: formatClock(startTime), duration: formatDuration(durationMinutes) },
    facts: [placeName, roles].filter(Boolean).join('\u00a0· '),
    warning: isClashing ? CLASH : null,
    markdown: brief ?? '',
  };
}

/** It reads nothing but the entries, so it can tell nothing more. */
export function programmeBooklet(
  name: string,
  entries: ProgrammeEntry[],
  event: GameEvent,
  now: Date,
): Booklet {
  const roles = [...new Set(entries.flatMap(({ roleNames }) => roleNames))];
  return {
    title: name,
    foot: `${name} · ${event.title}`,
    blocks: [
      { type: 'title', text: name, overline: `Programme PNJ · ${event.title}` },
      ...prose(roles.map(escapeMarkdown).join('\u00a0· '), 'lead'),
      ...[...groupBy(entries, ({ day }) => day)].flatMap(([day, slots]) =>
        headed('section', titleOfDay(event, day), slots.map(slotOf)),
      ),
      { type: 'closing', text: `Programme confidentiel, édité le ${formatInstant(now, event.timeZone)}.` },
    ],
  };
}
