import { createStore } from '../../../shared/store';

/** The events written to from the platform's page, whose messages can be undone there too. */
export const addressedEvents = createStore<string[]>([]);
