/** A rule bears on other players and characters, and on the cast's repairs. */
export const REFRESHING = { refetchQueries: 'active', awaitRefetchQueries: true } as const;
