import { chakra } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import { DrawnCover } from './drawn-cover';

interface Props {
  eventId: string;
  url?: string | null;
  /** What a phone shows until the image has come. */
  thumbnailUrl?: string | null;
}

/** Fills its positioned parent with the team's image, or with drawn scenery when there is none to show. */
export function EventCover({ eventId, url, thumbnailUrl }: Props): ReactNode {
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
      mdDown={thumbnailUrl ? { bg: `black url("${thumbnailUrl}") center / cover` } : undefined}
      onError={() => setBrokenUrl(url)}
    />
  );
}
