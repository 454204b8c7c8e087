const NAME_LENGTH = 80;

/** A file made for one request. */
export interface Download {
  name: string;
  contentType: string;
  /** Chunks are sent as they come, so any refusal must come before them. */
  bytes: Buffer | AsyncIterable<Uint8Array>;
}

/** A user's text as a name that every system accepts, and that cannot be read as a path. */
export function safeFileName(text: string): string {
  const spaced = text.replace(/[\p{C}\s<>:"/\\|?*]+/gu, ' ').replace(/^[ .]+/, '');
  const name = Array.from(spaced)
    .slice(0, NAME_LENGTH)
    .join('')
    .replace(/[ .]+$/, '');
  // Windows keeps these for its devices, whatever the extension.
  return /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i.test(name) ? `_${name}` : name || 'Sans nom';
}
