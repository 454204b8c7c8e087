import { Box } from '@chakra-ui/react';
import { useEffect, useRef, type ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { goTo } from '../../shared/layout/go-to';

/** A place that the to-do list, or the `#` of a link, leads to. */
export function Part({ id, children }: { id: string; children: ReactNode }): ReactNode {
  const isTarget = useLocation().hash === `#${id}`;
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!isTarget || !box.current) return undefined;
    // Its section loads after the page, too late for the browser's own jump.
    const observer = new ResizeObserver(() => {
      if (!box.current?.querySelector('section')) return;
      observer.disconnect();
      goTo(id);
    });
    observer.observe(box.current);
    return () => observer.disconnect();
  }, [id, isTarget]);
  return (
    <Box ref={box} id={id} tabIndex={-1} outline="none" _empty={{ display: 'none' }}>
      {children}
    </Box>
  );
}
