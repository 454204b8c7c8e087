import type { EventFormFragment } from '../form/event-form.generated';
import type { EventInput } from '../form/event-values';
import { hasTiers } from '../form/tier-prices';
import { useCopyEventMutation, useCreateEventMutation } from './use-create-event.generated';

/** Creates an event, as a copy when there is a source, and gives its id. */
export function useCreateEvent(
  source: EventFormFragment | undefined,
): (input: EventInput) => Promise<string> {
  const [createEvent] = useCreateEventMutation();
  const [copyEvent] = useCopyEventMutation();
  return async (input) => {
    const priceCents = hasTiers(source) ? undefined : input.priceCents;
    const event = source
      ? (await copyEvent({ variables: { id: source.id, input: { ...input, priceCents } } })).data
          ?.duplicateEvent
      : (await createEvent({ variables: { input } })).data?.createEvent;
    if (!event) throw new Error('The answer holds no event.');
    return event.id;
  };
}
