import type { Transaction } from '../../kernel/context.js';
import { newId } from '../../kernel/rows.js';
import { StoredFile } from './stored-file.entity.js';

export type FileContent = Pick<StoredFile, 'contentType' | 'bytes'>;

/** Returns its id. A person's file is erased with them, and an event's with the event. */
export async function storeFile(
  tx: Transaction,
  holder: { ownerId: string } | { eventId: string },
  { contentType, bytes }: FileContent,
): Promise<string> {
  const id = newId();
  await tx.db.insert(StoredFile, { ...holder, id, contentType, bytes, createdAt: tx.now });
  return id;
}

export async function copyEventFile(tx: Transaction, id: string, eventId: string): Promise<string> {
  return storeFile(tx, { eventId }, await tx.db.findOneByOrFail(StoredFile, { id }));
}
