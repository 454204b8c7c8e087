import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { simpleParser } from 'mailparser';

export async function parseMail(source) {
  const mail = await simpleParser(source);
  const to = [mail.to].flat().flatMap(({ value }) => value.map(({ address }) => address));
  const link = /https?:\/\/\S+/.exec(mail.text)?.[0];
  return { ...mail, to: to.join(), link, token: link && new URL(link).searchParams.get('token') };
}

/** Reads and removes the .eml files. */
export async function emptyOutbox(dataDir: string) {
  const outbox = join(dataDir, 'outbox');
  const files = existsSync(outbox)
    ? readdirSync(outbox)
        .sort()
        .map((name) => join(outbox, name))
    : [];
  const mails = await Promise.all(files.map((file) => parseMail(readFileSync(file))));
  for (const file of files) rmSync(file);
  return mails;
}
