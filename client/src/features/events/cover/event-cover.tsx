import { chakra } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import { DrawnCover } from './drawn-cover';

/** Fills its positioned parent with the team's image, or with drawn scenery when there is none to show. */
export function EventCover({ eventId, url }: { eventId: string; url?: string | null }): ReactNode {
  // The address expires, and a page left open may still hold it.
  const [brokenUrl, setBrokenUrl] = useState<string>();
  if (!url || url === brokenUrl) return <DrawnCover eventId={eventId} />;
  return (
    <chakra.img
      src={url}
      alt=""
      loading="lazy"
      pos="absolute"
      inset="0"
      boxSize="full"
      objectFit="cover"
      bg="black"
      onError={() => setBrokenUrl(url)}
    />
  );
}
