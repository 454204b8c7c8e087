import type { Facts } from '../../game/game.js';

const DAY = 24 * 60;
const SHORTEST_PLAY = 30;

export type Pause = 'NIGHT' | 'BREAKFAST' | 'LUNCH' | 'DINNER';

/** In minutes from the midnight before the start. */
export interface Span {
  use: 'PREPARATION' | 'BRIEFING' | 'PLAY' | Pause | 'CLIMAX' | 'DEBRIEF';
  start: number;
  end: number;
}

const DAILY_PAUSES: readonly (readonly [Pause, number, number])[] = [
  ['NIGHT', 30, 8 * 60],
  ['BREAKFAST', 8 * 60, 9 * 60],
  ['LUNCH', 12.5 * 60, 13.5 * 60],
  ['DINNER', 19.5 * 60, 20.5 * 60],
];

/** Minutes of preparation, briefing, climax and debriefing. */
function framesOf(hours: number): [number, number, number, number] {
  if (hours < 2) return [0, 10, 10, 5];
  if (hours < 4) return [0, 15, 20, 15];
  return hours < 10 ? [15, 15, 30, 30] : [60, 30, 60, 30];
}

function pausesWithin(from: number, to: number, hours: number): Span[] {
  const days = Array.from({ length: Math.ceil(to / DAY) }, (_none, day) => day * DAY);
  return days
    .flatMap((midnight) =>
      DAILY_PAUSES.map(([use, start, end]) => ({ use, start: midnight + start, end: midnight + end })),
    )
    .flatMap((pause): Span[] => {
      const start = Math.max(pause.start, from + (pause.use === 'NIGHT' ? SHORTEST_PLAY : 0));
      const end = Math.min(pause.end, to - (pause.use === 'NIGHT' ? SHORTEST_PLAY : 0));
      const isKept =
        pause.use === 'NIGHT' ? hours >= 16 && end - start >= 120 : hours >= 4 && end - start >= 45;
      return isKept ? [{ use: pause.use, start, end }] : [];
    });
}

function playBetween(start: number, end: number, longest: number): Span[] {
  const count = Math.ceil((end - start) / longest);
  const cut = (index: number): number =>
    index === count ? end : start + 5 * Math.round(((end - start) * index) / count / 5);
  return Array.from({ length: count }, (_none, index) => ({
    use: 'PLAY',
    start: cut(index),
    end: cut(index + 1),
  }));
}

/** Spans that fill the event exactly, with play cut finely enough for `sceneCount` scenes where time allows. */
export function scheduleOf({ startMinute, durationHours }: Facts, sceneCount: number): Span[] {
  const [preparation, briefing, climax, debrief] = framesOf(durationHours);
  const end = startMinute + Math.round(durationHours * 60);
  const [from, to] = [startMinute + preparation + briefing, end - debrief - climax];
  const pauses = pausesWithin(from, to, durationHours);
  const playTime = pauses.reduce((left, pause) => left - (pause.end - pause.start), to - from);
  const longest = Math.max(
    SHORTEST_PLAY,
    Math.min(durationHours > 72 ? DAY : 180, playTime / Math.max(2, sceneCount)),
  );
  const middle = [...pauses, { use: 'CLIMAX', start: to, end: to + climax } satisfies Span].flatMap(
    (span, index) => [...playBetween(pauses[index - 1]?.end ?? from, span.start, longest), span],
  );
  const spans: Span[] = [
    { use: 'PREPARATION', start: startMinute, end: startMinute + preparation },
    { use: 'BRIEFING', start: startMinute + preparation, end: from },
    ...middle,
    { use: 'DEBRIEF', start: end - debrief, end },
  ];
  return spans.filter((span) => span.end > span.start);
}
