import { Button, Text } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import { Notice } from '../../../shared/feedback/notice';
import { isAdmin } from '../../../shared/session/is-admin';
import { useViewer } from '../../../shared/session/use-viewer';
import type { GenerationRowFragment } from './generation.generated';
import { ModelCalls } from './model-calls';

/** Prompts hold the story's secrets, so they are fetched only for those who may, and want to, read them. */
export function CallsGate({ generation }: { generation: GenerationRowFragment }): ReactNode {
  const { id, engine, event } = generation;
  const administers = isAdmin(useViewer()?.me?.roles);
  const [isAccepted, setIsAccepted] = useState(false);

  if (engine.provider === 'BUILT_IN') {
    return (
      <Text color="fg.muted">Le générateur intégré suit des règles&nbsp;: il n’envoie aucun prompt.</Text>
    );
  }
  if (!administers && !event?.viewerCan.writeStory) {
    return (
      <Text color="fg.muted">
        Les prompts contiennent l’histoire du jeu&nbsp;: seule l’équipe qui l’écrit peut les lire.
      </Text>
    );
  }
  if (event?.secretsWouldSpoilViewer && !isAccepted) {
    return (
      <Notice status="warning" title="Vous jouez dans cet événement">
        Les prompts et les réponses dévoilent ses secrets. Les lire risque de gâcher votre partie.
        <Button variant="outline" onClick={() => setIsAccepted(true)}>
          Afficher les secrets
        </Button>
      </Notice>
    );
  }
  return <ModelCalls generationId={id} />;
}
