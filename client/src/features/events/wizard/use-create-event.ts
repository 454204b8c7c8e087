import type { EventInput } from '../form/event-values';
import { useCopyEventMutation, useCreateEventMutation } from './use-create-event.generated';

/** Creates an event, as a copy when there is a source, and gives its id. */
export function useCreateEvent(sourceId: string | undefined): (input: EventInput) => Promise<string> {
  const [createEvent] = useCreateEventMutation();
  const [copyEvent] = useCopyEventMutation();
  return async (input) => {
    const event = sourceId
      ? (await copyEvent({ variables: { id: sourceId, input } })).data?.duplicateEvent
      : (await createEvent({ variables: { input } })).data?.createEvent;
    if (!event) throw new Error('The answer holds no event.');
    return event.id;
  };
}
