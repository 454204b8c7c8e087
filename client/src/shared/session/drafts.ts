// Unsent text, kept in this browser for its author alone. Storage may be full or switched off.

const prefixOf = (userId: string): string => `draft:${userId}:`;

export function readDraft(userId: string, itemId: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(prefixOf(userId) + itemId) ?? 'null');
  } catch {
    return null;
  }
}

/** Null removes it. Returns whether the browser agreed. */
export function writeDraft(userId: string, itemId: string, draft: object | null): boolean {
  try {
    if (draft) localStorage.setItem(prefixOf(userId) + itemId, JSON.stringify(draft));
    else localStorage.removeItem(prefixOf(userId) + itemId);
    return true;
  } catch {
    return false;
  }
}

export function wipeDrafts(userId: string): void {
  try {
    for (const key of Object.keys(localStorage))
      if (key.startsWith(prefixOf(userId))) localStorage.removeItem(key);
  } catch {
    // Then it holds none.
  }
}
