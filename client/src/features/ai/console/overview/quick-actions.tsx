import { Eraser, FlaskConical, RefreshCw, Zap } from 'lucide-react';
import type { ReactNode } from 'react';
import { Notice } from '../../../../shared/feedback/notice';
import { toast } from '../../../../shared/feedback/toasts';
import { count } from '../../../../shared/format/text';
import { Topic } from '../../../../shared/layout/topic';
import { AiHealthDocument } from '../health.generated';
import { useTestAiGenerationMutation } from '../tests/tests.generated';
import { useClearAiCacheMutation, useReloadTemplatesLazyQuery } from './overview.generated';
import { QuickAction } from './quick-action';

export function QuickActions(): ReactNode {
  const [readTemplates] = useReloadTemplatesLazyQuery({
    fetchPolicy: 'network-only',
    nextFetchPolicy: 'network-only',
  });
  const [testGeneration, { data: tested }] = useTestAiGenerationMutation({ refetchQueries: 'active' });
  const [clearCache] = useClearAiCacheMutation({ refetchQueries: [AiHealthDocument] });
  const test = tested?.test;

  async function reload(): Promise<void> {
    const { data } = await readTemplates();
    if (data) toast(count(data.promptTemplates.length, 'template rechargé', 'templates rechargés'));
  }

  return (
    <Topic icon={Zap} title="Actions rapides" lead="Aucune ne modifie un événement.">
      <QuickAction
        icon={RefreshCw}
        label="Recharger les templates"
        hint="Relit les templates et l’état du système sur le serveur."
        failureTitle="Erreur lors du rechargement des templates"
        perform={reload}
      />
      <QuickAction
        icon={FlaskConical}
        label="Tester une génération"
        hint="Écrit le titre d’un jeu fictif, pour un crédit."
        failureTitle="Erreur lors du test de génération"
        perform={() => testGeneration()}
      >
        {test && (
          <Notice
            status={test.hasPassed ? 'success' : 'error'}
            title={test.hasPassed ? 'Test de génération réussi' : 'Erreur lors du test de génération'}
          >
            {test.message}
          </Notice>
        )}
      </QuickAction>
      <QuickAction
        icon={Eraser}
        label="Vider le cache"
        hint="Le cache ne contient que le dernier état connu du fournisseur, qui est alors interrogé de nouveau."
        failureTitle="Erreur lors du nettoyage du cache"
        perform={() => clearCache().then(() => toast('Cache vidé'))}
      />
    </Topic>
  );
}
