import { Box } from '@chakra-ui/react';
import { useEffect, useRef, type ReactNode } from 'react';
import { useLocation } from 'react-router-dom';

/** The place that an address's `#` names. The browser cannot find it, since it comes with the data. */
export function Anchor({ id, children }: { id: string; children: ReactNode }): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  const isTarget = useLocation().hash === `#${id}`;
  useEffect(() => {
    if (!isTarget) return undefined;
    // After the shell has taken a new page to its top.
    const frame = requestAnimationFrame(() => {
      box.current?.scrollIntoView();
      box.current?.focus({ preventScroll: true });
    });
    return () => cancelAnimationFrame(frame);
  }, [isTarget]);
  return (
    <Box ref={box} id={id} tabIndex={-1} outline="none">
      {children}
    </Box>
  );
}
