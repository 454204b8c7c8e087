import { chakra } from '@chakra-ui/react';
import { useId, useMemo, type ReactNode } from 'react';
import { drawScenery, HEIGHT, WIDTH } from './draw-scenery';

/** Fills its positioned parent with scenery drawn for this event. */
export function DrawnCover({ eventId }: { eventId: string }): ReactNode {
  const skyId = useId();
  const { sky, glow, moon, stars, flats } = useMemo(() => drawScenery(eventId), [eventId]);
  return (
    <chakra.svg
      aria-hidden
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      preserveAspectRatio="xMidYMid slice"
      pos="absolute"
      inset="0"
      boxSize="full"
    >
      <linearGradient id={skyId} x2="0" y2="0.72">
        <stop stopColor={sky} />
        <stop offset="1" stopColor={glow} />
      </linearGradient>
      <rect width={WIDTH} height={HEIGHT} fill={`url(#${skyId})`} />
      <g fill="#fdf3dc">
        {stars.map((star) => (
          <circle key={star.cx} {...star} opacity="0.65" />
        ))}
        <circle {...moon} r={moon.r * 1.7} opacity="0.1" />
        <circle {...moon} />
      </g>
      {flats.map((flat) => (
        <path key={flat.fill} {...flat} />
      ))}
    </chakra.svg>
  );
}
