import { memo, type ReactNode } from 'react';
import type { Point } from './lay-out';
import type { TieFragment } from './network.generated';
import { SECRET_DASHES, SHAPES, tieColor, TYPES } from './tie-look';
import { tiesByPair } from './web';

/** Between the middles of two lines that join the same characters. */
const GAP = 18;

interface Props {
  ties: TieFragment[];
  places: Map<string, Point>;
  opacity: number;
  /** Of the lines' thickness and of their shapes. */
  scale: number;
}

function trace(
  { ties, places }: Pick<Props, 'ties' | 'places'>,
  scale: number,
): { tie: TieFragment; line: string; shape: string }[] {
  function placeOf(id: string): Point | undefined {
    const place = places.get(id);
    return place && { x: place.x / scale, y: place.y / scale };
  }

  return [...tiesByPair(ties).values()].flatMap((pair) =>
    pair.flatMap((tie, rank) => {
      const [a, b] = [tie.characterA.id, tie.characterB.id].sort().map(placeOf);
      if (!a || !b) return [];
      const bend = ((rank - (pair.length - 1) / 2) * GAP) / Math.hypot(b.x - a.x, b.y - a.y);
      const at = (along: number, aside: number): string =>
        [a.x + (b.x - a.x) * along + (a.y - b.y) * aside, a.y + (b.y - a.y) * along + (b.x - a.x) * aside]
          .map(Math.round)
          .join(' ');
      // Lines often cross in their middles, where one shape would hide the other.
      const along = 0.4 + 0.05 * TYPES.indexOf(tie.type);
      const line = `M${at(0, 0)}Q${at(0.5, 2 * bend)} ${at(1, 0)}`;
      return { tie, line, shape: `M${at(along, bend)}${SHAPES[tie.type]}` };
    }),
  );
}

/** Three paths for each type. An element for each of a large game's relationships would take seconds. */
export const TieLines = memo(function TieLines({ opacity, scale, ...web }: Props): ReactNode {
  const traces = trace(web, scale);
  return (
    <g transform={`scale(${scale})`} opacity={opacity} strokeWidth={2} fill="none">
      {TYPES.map((type) => {
        const own = traces.filter(({ tie }) => tie.type === type);
        const lines = (isSecret: boolean): string =>
          own.flatMap(({ tie, line }) => (tie.isSecret === isSecret ? line : [])).join('');
        return (
          <g key={type} style={{ color: tieColor(type) }}>
            <path d={lines(false)} stroke="currentColor" />
            <path d={lines(true)} stroke="currentColor" strokeDasharray={SECRET_DASHES} />
            <path d={own.map(({ shape }) => shape).join('')} fill="currentColor" />
          </g>
        );
      })}
    </g>
  );
});
