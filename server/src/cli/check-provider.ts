import { modelTool } from '../adapters/llm/model-tool.js';
import type { Settings } from '../kernel/config.js';
import { engineOf, isProviderFailure, probeProvider, type ProviderSetup } from '../modules/ai/index.js';

export type Finding = [verdict: 'ok' | 'attention' | 'échec', sentence: string];

/** `inForce` is null when there is no provider, and undefined when the database could not say. */
export async function checkProvider(
  { modelConnection: connection }: Settings,
  inForce: ProviderSetup | null | undefined,
): Promise<Finding> {
  const setup = inForce ?? (connection && { connection, isKeyLost: false, temperature: null });
  if (!setup) {
    return inForce === null
      ? [
          'ok',
          'Aucun fournisseur d’IA n’est configuré : le générateur intégré (sans IA) écrit les propositions.',
        ]
      : [
          'attention',
          'Le fournisseur d’IA n’a pas été essayé : sans AI_PROVIDER, ses réglages sont dans la base, qui n’a pas été lue.',
        ];
  }
  const name = `Ultimate AI, avec ${engineOf(setup.connection).label}`;
  const error = await probeProvider(modelTool, setup);
  if (!error) return ['ok', `${name} : le modèle répond.`];
  return [isProviderFailure(error) ? 'échec' : 'attention', `${name}. ${error.message}`];
}
