import type { Context } from '../../kernel/context.js';
import { Job, jobDiscarded } from '../../kernel/jobs.js';
import { SmsFailed } from '../../kernel/ports.js';
import { fitSms } from './sms-text.js';
import { Sms } from './sms.entity.js';

/** About an hour: an alert that comes the next day misleads. */
const MAX_ATTEMPTS = 9;

/** The provider cannot tell a repeat, so only a request that it surely did not take is made again. */
async function deliverSms(ctx: Context, { smsId: id }: { smsId: string }): Promise<void> {
  const sms = await ctx.db.findOneBy(Sms, { id, status: 'QUEUED' });
  if (!sms?.text) return;
  const attempts = sms.attempts + 1;
  try {
    // An attempt with no outcome: its worker stopped, perhaps after the request had left.
    if (sms.attempts > 0 && sms.failure === null) throw new SmsFailed('NO_ANSWER');
    if (!ctx.services.sms) throw new SmsFailed('BAD_KEY');
    await ctx.db.update(Sms, id, { attempts, failure: null });
    await ctx.services.sms.send({ phone: sms.phone, ...fitSms(sms.text) });
  } catch (error) {
    if (!(error instanceof SmsFailed)) throw error;
    const failure = error.reason;
    if ((failure === 'BUSY' || failure === 'UNREACHABLE') && attempts < MAX_ATTEMPTS) {
      await ctx.db.update(Sms, id, { attempts, failure });
      throw error;
    }
    await ctx.db.update(Sms, id, { attempts, failure, status: 'FAILED', text: null });
    return;
  }
  await ctx.db.update(Sms, id, { attempts, failure: null, status: 'SENT', text: null, sentAt: ctx.now });
}

/** For an SMS whose job is gone: it would show as queued, and keep its text, for ever. */
export const giveUpSms = jobDiscarded.handledBy(async (tx, { data: { smsId: id } }) => {
  if (typeof id !== 'string') return;
  const failure = (): string => "coalesce(failure, 'NO_ANSWER')";
  await tx.db.update(Sms, { id, status: 'QUEUED' }, { status: 'FAILED', failure, text: null });
});

export const deliverSmsJob = new Job('deliver-sms', deliverSms, 'SLOW');
