import { useMemo, type ReactNode } from 'react';
import { CastContext } from '../../../shared/story-text/cast-context';
import { useStoryCastQuery } from './story-cast.generated';

interface Props {
  eventId: string;
  /** Characters who are only proposed so far. */
  newcomers?: { id: string; name: string }[];
  children: ReactNode;
}

/** Gives the characters' current names to the texts inside. Until they come, a mention reads as it was written. */
export function StoryCast({ eventId, newcomers, children }: Props): ReactNode {
  const { data, previousData } = useStoryCastQuery({ variables: { eventId } });
  const characters = (data ?? previousData)?.event?.characters;
  const cast = useMemo(
    () => ({
      eventId,
      names: characters && new Map([...(newcomers ?? []), ...characters].map(({ id, name }) => [id, name])),
    }),
    [eventId, newcomers, characters],
  );
  return <CastContext value={cast}>{children}</CastContext>;
}
