import { useMemo, type ReactNode } from 'react';
import { CastContext } from '../../../shared/story-text/cast-context';
import { useStoryCastQuery } from './story-cast.generated';

/** Gives the characters' current names to the texts inside. Until they come, a mention reads as it was written. */
export function StoryCast({ eventId, children }: { eventId: string; children: ReactNode }): ReactNode {
  const { data, previousData } = useStoryCastQuery({ variables: { eventId } });
  const characters = (data ?? previousData)?.event?.characters;
  const cast = useMemo(
    () => ({ eventId, names: characters && new Map(characters.map(({ id, name }) => [id, name])) }),
    [eventId, characters],
  );
  return <CastContext value={cast}>{children}</CastContext>;
}
