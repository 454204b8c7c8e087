import { lacksKey } from '../../../kernel/model-connection.js';
import { ModelFailed, type ModelReply, type ModelRequest, type ModelTool } from '../../../kernel/ports.js';
import { GenerationError } from '../generation-error.js';
import type { ProviderSetup } from '../settings/read-settings.js';

export type Question = Omit<ModelRequest, 'temperature' | 'timeoutSeconds'>;

function errorOf({ reason, retryAfterSeconds }: ModelFailed): GenerationError {
  const rejected = (message: string): GenerationError => new GenerationError('BAD_REQUEST', { message });
  switch (reason) {
    case 'EMPTY_ACCOUNT':
      return rejected(
        'Le compte de ce site chez le fournisseur d’IA est épuisé. Un administrateur doit le recharger.',
      );
    case 'UNKNOWN_MODEL':
      return rejected(
        'Le fournisseur d’IA ne connaît pas le modèle choisi. Un administrateur doit vérifier son nom.',
      );
    case 'WRONG_ADDRESS':
      return rejected(
        'L’adresse configurée ne répond pas comme un fournisseur d’IA. Un administrateur doit la vérifier : elle se termine souvent par /v1.',
      );
    case 'BAD_TEMPERATURE':
      return rejected(
        'Le modèle n’accepte pas la température choisie. Un administrateur doit vider ce réglage.',
      );
    case 'OVERSIZED':
      return new GenerationError('INVALID_REPLY', { detail: 'La réponse est beaucoup trop longue.' });
    default:
      return new GenerationError(reason, { retryAfterSeconds });
  }
}

export function requireKey({ connection, isKeyLost }: ProviderSetup): void {
  if (!isKeyLost && !lacksKey(connection)) return;
  const cause = isKeyLost ? 'est illisible depuis que le secret du serveur a changé' : 'manque';
  throw new GenerationError('NOT_CONFIGURED', {
    message: `La clé d’API du fournisseur d’IA ${cause}. Un administrateur doit la saisir.`,
  });
}

export async function callProvider(
  models: ModelTool,
  setup: ProviderSetup,
  question: Question,
): Promise<ModelReply> {
  const { connection, temperature, timeoutSeconds } = setup;
  try {
    return await models.ask(connection, { ...question, temperature, timeoutSeconds });
  } catch (error) {
    throw error instanceof ModelFailed ? errorOf(error) : error;
  }
}
