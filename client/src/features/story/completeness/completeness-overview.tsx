import { Box } from '@chakra-ui/react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { Section } from '../../../shared/layout/section';
import { CompletenessCard } from './completeness-card';

/** Its figures are read once it is scrolled to, so that opening an event stays one query. */
export default function CompletenessOverview({ eventId }: { eventId: string }): ReactNode {
  const place = useRef<HTMLDivElement>(null);
  const [wasSeen, setWasSeen] = useState(false);
  useEffect(() => {
    const observer = new IntersectionObserver((entries) => {
      if (entries.some(({ isIntersecting }) => isIntersecting)) setWasSeen(true);
    });
    if (place.current) observer.observe(place.current);
    return () => observer.disconnect();
  }, []);

  return (
    <Box ref={place} minH="72">
      <Section title="État de complétude">{wasSeen && <CompletenessCard eventId={eventId} />}</Section>
    </Box>
  );
}
