import { existsSync } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { simpleParser } from 'mailparser';

const PATIENCE_MS = 30_000;

/** The subject and text of each mail written so far to an address. */
export async function readMails(outbox: string, to: string): Promise<string[]> {
  const files = existsSync(outbox) ? (await readdir(outbox)).filter((file) => file.endsWith('.eml')) : [];
  const mails = await Promise.all(
    files.map(async (file) => simpleParser(await readFile(join(outbox, file)))),
  );
  return mails
    .filter((mail) => [mail.to ?? []].flat().some(({ value }) => value.some(({ address }) => address === to)))
    .map(({ subject, text }) => `${subject}\n${text}`);
}

/** Waits for a mail that holds a text, and gives the first link in it. */
export async function waitForMail(outbox: string, to: string, holding: string): Promise<{ link: string }> {
  const deadline = Date.now() + PATIENCE_MS;
  while (Date.now() < deadline) {
    const mail = (await readMails(outbox, to)).find((text) => text.includes(holding));
    if (mail) return { link: /http:\/\/\S+/.exec(mail)?.[0] ?? '' };
    await setTimeout(250);
  }
  throw new Error(`No mail to ${to} holds "${holding}".`);
}
