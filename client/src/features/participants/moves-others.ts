/** A change to one registration also moves the waiting list, the counters, the tiers and the cast. */
export const MOVES_OTHERS = { refetchQueries: 'active' } as const;
