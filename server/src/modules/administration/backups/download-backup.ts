import { addMinutes } from 'date-fns/addMinutes';
import { satisfies } from '../../../kernel/access.js';
import type { Download } from '../../../kernel/download.js';
import { forbidden, Refusal, SetupError } from '../../../kernel/errors.js';
import type { RequestContext } from '../../../kernel/request-context.js';
import { readSigned, sign } from '../../../kernel/secrets.js';
import { RateLimit, withPassword } from '../../accounts/index.js';
import { recordAudit } from '../../audit/index.js';

const VALID_MINUTES = 5;
/** Each one pauses a site on the embedded engine, and takes room on the disk until it is sent. */
const downloads = new RateLimit('download-backup', 10, 60);

function purposeOf(sessionId: string): string {
  return `backup:${sessionId}`;
}

/** A backup holds everyone's secrets, so an unattended screen is not enough. The address serves this session alone. */
export function requestBackup(ctx: RequestContext, password: string): Promise<string> {
  return withPassword(ctx, password, async (tx) => {
    await recordAudit(tx, 'backup.requested', {});
    const expiry = String(addMinutes(tx.now, VALID_MINUTES).getTime());
    return `/downloads/backups/${sign(tx.config, purposeOf(ctx.requireSessionId()), expiry)}`;
  });
}

export async function downloadBackup(ctx: RequestContext, key: string): Promise<Download> {
  const sessionId = ctx.identity?.sessionId;
  if (!sessionId || !satisfies(ctx.viewer, { requires: ['SUPERADMIN'] }, {})) throw forbidden();
  if (Number(readSigned(ctx.config, purposeOf(sessionId), key) ?? 0) < ctx.now.getTime())
    throw forbidden('Ce lien de sauvegarde n’est pas valable, ou a expiré : demandez-en un autre.');
  await downloads.enforce(ctx, ctx.requireViewer().id);
  // First, so that no backup leaves without its entry.
  await recordAudit(ctx, 'backup.downloaded', {});
  return ctx.services.backups.download(ctx.now).catch((error: unknown) => {
    throw error instanceof SetupError ? new Refusal('INVALID_STATE', error.message) : error;
  });
}
