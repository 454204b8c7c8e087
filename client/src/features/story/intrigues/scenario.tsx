import { Plus, ScrollText } from 'lucide-react';
import type { ReactNode } from 'react';
import { DialogButton } from '../../../shared/dialogs/dialog-button';
import { EmptyState } from '../../../shared/feedback/empty-state';
import { QueryResult } from '../../../shared/feedback/query-result';
import { Section } from '../../../shared/layout/section';
import { PagedList } from '../../../shared/lists/paged-list';
import { IntrigueCard } from './intrigue-card';
import { CreateIntrigueDialog } from './intrigue-dialogs';
import { useScenarioQuery, type PlotFragment } from './scenario.generated';

export default function Scenario({ eventId }: { eventId: string }): ReactNode {
  const query = useScenarioQuery({ variables: { eventId } });
  return <QueryResult query={query}>{({ event }) => event && <Plot event={event} />}</QueryResult>;
}

function Plot({ event: { id, characters, intrigues, viewerCan } }: { event: PlotFragment }): ReactNode {
  return (
    <Section
      title="Scénario et Intrigues"
      actions={
        viewerCan.writeStory && (
          <DialogButton
            variant="outline"
            dialog={(close) => <CreateIntrigueDialog eventId={id} characters={characters} onClose={close} />}
          >
            <Plus />
            Ajouter une intrigue
          </DialogButton>
        )
      }
    >
      <PagedList
        label="Intrigues"
        items={intrigues ?? []}
        empty={
          <EmptyState
            icon={ScrollText}
            title="Aucun scénario défini"
            description="Une intrigue relie des personnages. Chacun n’en lit que sa part, dans sa fiche."
          />
        }
      >
        {(intrigue) => (
          <IntrigueCard intrigue={intrigue} characters={characters} canWrite={viewerCan.writeStory} />
        )}
      </PagedList>
    </Section>
  );
}
