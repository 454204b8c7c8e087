import type { PrintBlock } from '../../../kernel/ports.js';
import { groupBy } from '../../../kernel/rows.js';
import { PHASE_TYPES, startOfPhase } from '../../story/index.js';
import { headed, note, subtitle } from '../blocks.js';
import type { Manuscript } from './manuscript.js';

type Phase = Manuscript['phases'][number];

function formatDuration(minutes: number): string {
  const [hours, rest] = [Math.floor(minutes / 60), minutes % 60];
  if (hours === 0) return `${rest}\u00a0min`;
  return `${hours}\u00a0h${rest > 0 ? `\u00a0${String(rest).padStart(2, '0')}` : ''}`;
}

function titleOfDay({ event }: Manuscript, day: number): string {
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

export function timelineChapter(book: Manuscript): PrintBlock[] {
  const appearances = groupBy(book.appearances, ({ phaseId }) => phaseId);
  const entryOf = ({
    id,
    title,
    type,
    startTime,
    durationMinutes,
    placeId,
    description,
  }: Phase): PrintBlock[] => {
    const names = (appearances.get(id) ?? []).map(({ characterId }) => book.nameOf(characterId));
    const isEveryone = names.length === book.characters.length;
    return headed(
      'entry',
      `${startTime.replace(/^0?(\d+):/, '$1 h ')} – ${title}`,
      subtitle(
        PHASE_TYPES[type],
        formatDuration(durationMinutes),
        book.entries.find((place) => place.id === placeId)?.title,
      ),
      book.read(description),
      note(names.length > 0 && `Personnages : ${isEveryone ? 'tous' : names.join(', ')}`),
    );
  };
  const days = [...groupBy(book.phases, ({ day }) => day)].flatMap(([day, phases]) =>
    headed('section', titleOfDay(book, day), phases.flatMap(entryOf)),
  );
  return headed('chapter', 'Timeline', days);
}
