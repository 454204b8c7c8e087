/** What a user's link may lead to. */
export const SAFE_ADDRESS = /^(https?:\/\/|mailto:)/i;
