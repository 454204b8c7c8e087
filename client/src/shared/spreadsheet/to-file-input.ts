import { refusal } from '../api/refusal';
import type { FileInput } from '../api/schema.generated';
import { requireSize } from '../api/upload-file';
import { quote } from '../format/text';

export const LARGEST_MEGABYTES = 3;

export async function toFileInput(file: File): Promise<FileInput> {
  requireSize(file, LARGEST_MEGABYTES);
  const content = await file.arrayBuffer().catch(() => {
    throw refusal(`${quote(file.name)} n’a pas pu être ouvert.`);
  });
  const characters = Array.from(new Uint8Array(content), (byte) => String.fromCharCode(byte));
  return { name: file.name, base64: btoa(characters.join('')) };
}
