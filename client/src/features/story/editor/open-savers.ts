import type { Autosaver } from './create-autosaver';

/** The last one opened for each item. It alone may write that item's draft. */
export const openSavers = new Map<string, Autosaver>();
