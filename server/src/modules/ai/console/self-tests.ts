import type { Context } from '../../../kernel/context.js';
import { Refusal } from '../../../kernel/errors.js';
import { counted, quoted, typeset } from '../../../kernel/french.js';
import { engineOf } from '../engine.js';
import { probeProvider } from '../model/probe-provider.js';
import { rememberState } from '../model/provider-state.js';
import { previewPrompt } from '../prompts/preview-prompt.js';
import { readPrompts } from '../prompts/read-prompts.js';
import { readProviderSetup } from '../settings/read-settings.js';

export async function testTemplates(ctx: Context): Promise<string> {
  const prompts = Object.values(await readPrompts(ctx));
  const active = prompts.filter(({ isActive }) => isActive);
  if (active.length === 0) throw new Refusal('INVALID_STATE', 'Aucun template actif.');
  const problems = active.flatMap(({ key, title, text }) =>
    previewPrompt(key, text).problems.map((problem) => `${quoted(title)} : ${problem}`),
  );
  if (problems.length > 0) throw new Refusal('INVALID_STATE', problems.join(' '));
  const count = counted(active.length, 'template actif', 'templates actifs');
  return typeset(`${count} sur ${prompts.length} : un jeu fictif remplit toutes les variables.`);
}

export async function testProvider(ctx: Context): Promise<string> {
  const setup = await readProviderSetup(ctx);
  if (!setup)
    return typeset(
      'Aucun fournisseur n’est configuré : le générateur intégré (sans IA) écrit les propositions.',
    );
  const error = await probeProvider(ctx.services.models, setup);
  await rememberState(ctx, setup, error);
  if (error) throw error;
  return `${engineOf(setup.connection).label} a répondu dans le format demandé.`;
}
