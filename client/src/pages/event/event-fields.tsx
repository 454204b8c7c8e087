import type { ReactNode } from 'react';
import { FieldManager } from '../../features/events/field-manager/field-manager';
import { AskIconButton } from '../../features/story/assistant/ask/ask-button';
import { EnrichmentFigures } from '../../features/story/assistant/ask/enrichment-figures';
import type { TeamToolsFragment } from './team-tools.generated';

export default function EventFields({ event: { id, viewerCan } }: { event: TeamToolsFragment }): ReactNode {
  const actions = {
    title: <AskIconButton eventId={id} task="TITLE" label="Titre" variant="ghost" />,
    description: <AskIconButton eventId={id} task="DESCRIPTION" label="Description" variant="ghost" />,
  };
  return (
    <FieldManager eventId={id} actions={viewerCan.writeStory ? actions : {}}>
      {viewerCan.readStory && <EnrichmentFigures eventId={id} />}
    </FieldManager>
  );
}
