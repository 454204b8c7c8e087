import { groupBy } from '../../../kernel/group-by.js';
import type { PrintBlock } from '../../../kernel/ports.js';
import { PHASE_TYPES } from '../../story/index.js';
import { headed, note, subtitle } from '../blocks.js';
import { formatClock, formatDuration, titleOfDay } from '../times.js';
import type { Manuscript } from './manuscript.js';

type Phase = Manuscript['phases'][number];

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
    brief,
  }: Phase): PrintBlock[] => {
    const names = (appearances.get(id) ?? []).map(({ characterId }) => book.nameOf(characterId));
    const isEveryone = names.length === book.characters.length;
    return headed(
      'entry',
      `${formatClock(startTime)} – ${title}`,
      subtitle(
        PHASE_TYPES[type],
        formatDuration(durationMinutes),
        book.entries.find((place) => place.id === placeId)?.title,
      ),
      book.read(description),
      note(names.length > 0 && `Personnages : ${isEveryone ? 'tous' : names.join(', ')}`),
      headed('label', 'Brief des PNJ', book.read(brief)),
    );
  };
  const days = [...groupBy(book.phases, ({ day }) => day)].flatMap(([day, phases]) =>
    headed('section', titleOfDay(book.event, day), phases.flatMap(entryOf)),
  );
  return headed('chapter', 'Timeline', days);
}
