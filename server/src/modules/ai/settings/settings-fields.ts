import { z } from 'zod';
import { API_KEY_PATTERN, isProviderAddress } from '../../../kernel/model-connection.js';
import { integerBetween, optionalLine, optionalText } from '../../../kernel/validation.js';
import { AiProviderEnum } from '../engine.js';

const TEMPERATURE_ERROR = 'La température doit être comprise entre 0 et 2.';

export const settingsFields = z
  .object({
    provider: z.enum(AiProviderEnum, 'Choisissez un fournisseur.'),
    model: optionalLine('Le nom du modèle'),
    baseUrl: optionalLine('L’adresse').refine(
      (value) => !value || (URL.canParse(value) && isProviderAddress(new URL(value))),
      'L’adresse doit commencer par http:// ou https://, sans identifiants ni paramètres.',
    ),
    // A form never shows the stored key, so a field left blank keeps it.
    apiKey: z.preprocess(
      (value) => (typeof value === 'string' && value.trim() === '' ? undefined : value),
      optionalText('La clé', 4_000).refine(
        (value) => !value || API_KEY_PATTERN.test(value),
        'La clé ne peut contenir ni espace ni accent : copiez-la de nouveau.',
      ),
    ),
    temperature: z.number().min(0, TEMPERATURE_ERROR).max(2, TEMPERATURE_ERROR).nullable(),
    maxTokens: integerBetween('La taille maximale d’une réponse', 1_024, 64_000),
    contextTokens: integerBetween('La taille du contexte', 4_096, 2_000_000),
    // Node's own client gives up after five minutes.
    timeoutSeconds: integerBetween('Le délai', 1, 300),
    dailyCredits: integerBetween('Le nombre de crédits par jour', 0, 1_000_000),
    requestsPerMinute: integerBetween('Le nombre de demandes par minute', 1, 1_000),
  })
  .partial();
