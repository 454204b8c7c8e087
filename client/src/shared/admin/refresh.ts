/** For an admin's mutation: lists, counters, mails and the journal may all have changed. */
export const REFRESH_SCREEN = { refetchQueries: 'active' } as const;
