/** Hands the browser a file to save among its downloads. */
export function saveFile(name: string, content: BlobPart, type: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.download = name;
  link.click();
  // Safari reads the address after the click has returned.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** A file that came in a query's answer. */
export function saveExportedFile(file: Record<'name' | 'contentType' | 'base64', string>): void {
  const bytes = Uint8Array.from(atob(file.base64), (byte) => byte.charCodeAt(0));
  saveFile(file.name, bytes, file.contentType);
}
