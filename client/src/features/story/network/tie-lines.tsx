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
  width: number;
}

function trace({
  ties,
  places,
}: Pick<Props, 'ties' | 'places'>): { tie: TieFragment; line: string; shape: string }[] {
  return [...tiesByPair(ties).values()].flatMap((pair) =>
    pair.flatMap((tie, rank) => {
      const [a, b] = [tie.characterA.id, tie.characterB.id].sort().map((id) => places.get(id));
      if (!a || !b) return [];
      const bend = ((rank - (pair.length - 1) / 2) * GAP) / Math.hypot(b.x - a.x, b.y - a.y);
      const aside = (by: number): string =>
        `${Math.round((a.x + b.x) / 2 + (a.y - b.y) * by)} ${Math.round((a.y + b.y) / 2 + (b.x - a.x) * by)}`;
      const line = `M${a.x} ${a.y}Q${aside(2 * bend)} ${b.x} ${b.y}`;
      return { tie, line, shape: `M${aside(bend)}${SHAPES[tie.type]}` };
    }),
  );
}

/** Three paths for each type. An element for each of a large game's relationships would take seconds. */
export const TieLines = memo(function TieLines({ opacity, width, ...web }: Props): ReactNode {
  const traces = trace(web);
  return (
    <g opacity={opacity} strokeWidth={width} fill="none">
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
