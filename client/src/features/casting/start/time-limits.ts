/** In seconds, from the shortest. */
export const TIME_LIMITS = [10, 30, 120, 300];
