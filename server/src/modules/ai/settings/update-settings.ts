import type { z } from 'zod';
import type { Transaction } from '../../../kernel/context.js';
import { invalidFields } from '../../../kernel/errors.js';
import { seal } from '../../../kernel/secrets.js';
import { parseInput } from '../../../kernel/validation.js';
import { recordAudit } from '../../audit/index.js';
import { type AiSettings, KEY_PURPOSE, readAiSettings } from './read-settings.js';
import { settingsFields } from './settings-fields.js';
import { ONLY_ROW, StoredSettings } from './stored-settings.entity.js';

type Changes = z.infer<typeof settingsFields>;

const FIXED = 'Ce réglage vient des variables d’environnement du serveur : modifiez-le là-bas.';

/** The environment's values may be sent back as they are, but are never stored. */
function withoutFixed(tx: Transaction, changes: Changes): Changes {
  const fixed = tx.config.modelConnection;
  if (!fixed) return changes;
  const { provider, model, baseUrl, apiKey, ...rest } = changes;
  const shown: Changes = { ...fixed, apiKey: undefined };
  const refused = Object.entries({ provider, model, baseUrl, apiKey }).filter(
    ([name, value]) => value !== undefined && value !== shown[name as keyof Changes],
  );
  if (refused.length > 0) throw invalidFields(Object.fromEntries(refused.map(([name]) => [name, FIXED])));
  return rest;
}

function requireCoherent({ provider, model, maxTokens, contextTokens }: StoredSettings): void {
  const problems: Record<string, string> = {};
  if (provider !== 'BUILT_IN' && model === null) problems.model = 'Le nom du modèle est obligatoire.';
  if (contextTokens < 2 * maxTokens) {
    problems.contextTokens = 'Le contexte doit faire au moins le double de la taille maximale d’une réponse.';
  }
  if (Object.keys(problems).length > 0) throw invalidFields(problems);
}

export async function updateAiSettings(tx: Transaction, input: object): Promise<AiSettings> {
  const { apiKey, ...changes } = withoutFixed(tx, parseInput(settingsFields, input));
  const before = await tx.db.findOneOrFail(StoredSettings, {
    where: ONLY_ROW,
    lock: { mode: 'pessimistic_write' },
  });
  const after = tx.db.merge<StoredSettings>(StoredSettings, new StoredSettings(), before, changes);
  if (after.provider === 'BUILT_IN') Object.assign(after, { model: null, baseUrl: null, sealedKey: null });
  else if (apiKey) after.sealedKey = seal(tx.config, KEY_PURPOSE, apiKey);
  // A key goes only to the address that it was typed for.
  else if (apiKey === null || after.provider !== before.provider || after.baseUrl !== before.baseUrl) {
    after.sealedKey = null;
  }
  requireCoherent(after);

  const names = [...Object.keys(settingsFields.shape), 'sealedKey'] as (keyof StoredSettings)[];
  const changed = names.filter((name) => after[name] !== before[name]);
  if (changed.length > 0) {
    await tx.db.update(StoredSettings, ONLY_ROW, after);
    await recordAudit(tx, 'ai_settings.updated', { details: { changed } });
  }
  return readAiSettings(tx);
}
