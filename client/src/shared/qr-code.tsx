import { chakra } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { encode } from 'uqr';

/** Black on white in both colour modes, with the margin that scanners need. */
export function QrCode({ text, label }: { text: string; label: string }): ReactNode {
  const { size, data } = encode(text, { border: 4 });
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')));
  return (
    <chakra.svg
      role="img"
      aria-label={label}
      viewBox={`0 0 ${size} ${size}`}
      boxSize="48"
      mx="auto"
      bg="white"
      rounded="l2"
    >
      <path d={squares.join('')} fill="black" shapeRendering="crispEdges" />
    </chakra.svg>
  );
}
