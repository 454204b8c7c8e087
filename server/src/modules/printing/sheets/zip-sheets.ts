import { parse } from 'node:path';

import type { Context } from '../../../kernel/context.js';
import { type Download, safeFileName } from '../../../kernel/download.js';
import { Refusal } from '../../../kernel/errors.js';
import { formatNumber } from '../../../kernel/french.js';
import { LIMITS } from '../../../kernel/limits.js';
import { readStoryFiles } from '../../story/index.js';
import { print } from '../print.js';
import { type CurrentSheets, currentSheets } from './current-sheets.js';

type Entry = [name: string, bytes: Buffer];

/** Numbers a name that is taken. Most systems ignore case. */
function claimStem(taken: Set<string>, wanted: string, extension: string): string {
  for (let rank = 1; ; rank++) {
    const stem = rank === 1 ? wanted : `${wanted} (${rank})`;
    const key = `${stem}${extension}`.normalize().toLowerCase();
    if (taken.has(key)) continue;
    taken.add(key);
    return stem;
  }
}

async function* entriesOf(ctx: Context, { event, sheets, common }: CurrentSheets): AsyncGenerator<Entry> {
  const taken = new Set<string>();
  for (const { booklet, attachments, label } of [...sheets, ...common]) {
    const prefix = label ? `${label} - ` : '';
    const stem = claimStem(taken, safeFileName(prefix + booklet.title), '.pdf');
    yield [`${stem}.pdf`, (await print(ctx, event.id, { title: booklet.title, booklets: [booklet] })).bytes];
    for (const { id } of attachments) {
      const file = (await readStoryFiles(ctx, event.id, [id])).get(id);
      if (!file) continue;
      const extension = file.contentType === 'application/pdf' ? '.pdf' : '.jpg';
      const wanted = safeFileName(`${stem} - ${parse(file.name).name}`);
      yield [claimStem(taken, wanted, extension) + extension, file.bytes];
    }
  }
}

/** Each sheet, followed by its attachments under its name. A common document comes once, at the end. */
export async function zipSheets(ctx: Context, eventId: string): Promise<Download> {
  const current = await currentSheets(ctx, eventId);
  // A faction's attachment comes once for each member.
  const sizes = [...current.sheets, ...current.common].flatMap(({ attachments }) =>
    attachments.map(({ size }) => size),
  );
  if (sizes.reduce((sum, size) => sum + size, 0) > LIMITS.zipBytes || sizes.length > LIMITS.zipAttachments)
    throw new Refusal(
      'LIMIT_REACHED',
      `Un ZIP est limité à ${formatNumber(LIMITS.zipAttachments)} pièces jointes et à ${LIMITS.zipBytes / 1e9}\u00a0Go.`,
    );
  return {
    name: `${safeFileName(`Fiches - ${current.event.title}`)}.zip`,
    contentType: 'application/zip',
    bytes: ctx.services.zips.stream(entriesOf(ctx, current), ctx.now),
  };
}
