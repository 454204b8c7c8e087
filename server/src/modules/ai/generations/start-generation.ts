import { MoreThan } from 'typeorm';
import type { Transaction } from '../../../kernel/context.js';
import { Refusal } from '../../../kernel/errors.js';
import { counted } from '../../../kernel/french.js';
import { newId } from '../../../kernel/rows.js';
import { type AiSettings, readAiSettings } from '../settings/read-settings.js';
import { readCredits } from './credits.js';
import { Generation } from './generation.entity.js';

interface GenerationRequest {
  eventId: string | null;
  label: string;
  credits: number;
  /** Whatever the provider. */
  isBuiltIn?: boolean;
}

const MINUTE_MS = 60_000;

async function requirePace(tx: Transaction, { requestsPerMinute }: AiSettings): Promise<void> {
  const since = new Date(tx.now.getTime() - MINUTE_MS);
  const [blocking] = await tx.db.find(Generation, {
    where: { userId: tx.requireViewer().id, createdAt: MoreThan(since) },
    order: { createdAt: 'DESC' },
    skip: requestsPerMinute - 1,
    take: 1,
  });
  if (!blocking) return;
  const seconds = Math.ceil((blocking.createdAt.getTime() - since.getTime()) / 1_000);
  throw new Refusal(
    'TOO_MANY_ATTEMPTS',
    `Ultimate AI accepte ${counted(requestsPerMinute, 'demande')} par minute. Réessayez dans ${counted(seconds, 'seconde')}.`,
  );
}

async function requireCredits(tx: Transaction, settings: AiSettings, cost: number): Promise<void> {
  const { remaining, dailyLimit } = await readCredits(tx, settings);
  if (cost <= remaining) return;
  const balance =
    remaining === 0 ? 'il ne vous en reste aucun' : `il vous reste ${counted(remaining, 'crédit')}`;
  throw new Refusal(
    'QUOTA_REACHED',
    `Cette demande coûte ${counted(cost, 'crédit')}, et ${balance}. Votre solde revient à ${counted(dailyLimit, 'crédit')} à minuit, heure de Paris.`,
  );
}

/** Reserves the viewer's credits. Their simultaneous requests take turns. */
export async function startGeneration(
  tx: Transaction,
  { eventId, label, credits, isBuiltIn = false }: GenerationRequest,
): Promise<Generation> {
  const userId = tx.requireViewer().id;
  await tx.db.query("SELECT pg_advisory_xact_lock(hashtext('coulisses:credits'), hashtext($1))", [userId]);
  const settings = await readAiSettings(tx);
  await requirePace(tx, settings);
  await requireCredits(tx, settings, credits);
  const id = newId();
  await tx.db.insert(Generation, {
    id,
    userId,
    eventId,
    label,
    provider: isBuiltIn ? 'BUILT_IN' : settings.provider,
    model: isBuiltIn ? null : settings.model,
    outcome: 'RUNNING',
    credits,
    createdAt: tx.now,
  });
  return tx.db.findOneByOrFail(Generation, { id });
}
