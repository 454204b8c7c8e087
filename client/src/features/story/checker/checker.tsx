import { ListChecks } from 'lucide-react';
import type { ReactNode } from 'react';
import type { FindingKind } from '../../../shared/api/schema.generated';
import { EmptyState } from '../../../shared/feedback/empty-state';
import { QueryResult } from '../../../shared/feedback/query-result';
import { formatNumber } from '../../../shared/format/numbers';
import { Section } from '../../../shared/layout/section';
import { FilterButtons } from '../../../shared/lists/filter-buttons';
import { useUrlChoice } from '../../../shared/url/use-url-state';
import { AskButton } from '../assistant/ask/ask-button';
import { useDismissFindingMutation, useStoryFindingsQuery } from './checker.generated';
import { FindingGroup } from './finding-group';
import { FINDING_KINDS } from './finding-kinds';

const EMPTY = {
  open: { title: 'Rien à signaler', description: 'Le contrôle est refait à chaque ouverture de cet onglet.' },
  dismissed: { title: 'Rien n’est ignoré', description: 'Les points que l’équipe ignore se retrouvent ici.' },
};

export default function Checker({ eventId }: { eventId: string }): ReactNode {
  const query = useStoryFindingsQuery({ variables: { eventId } });
  const [dismissFinding] = useDismissFindingMutation({ fetchPolicy: 'no-cache' });
  const [view, setView] = useUrlChoice('view', ['open', 'dismissed']);

  async function toggle(key: string): Promise<void> {
    const { data } = await dismissFinding({ variables: { eventId, key, isDismissed: view === 'open' } });
    query.updateQuery((_, { complete, previousData }) =>
      complete && data ? { ...previousData, storyFindings: data.dismissFinding } : undefined,
    );
  }

  return (
    <QueryResult query={query}>
      {({ event, storyFindings }) => {
        const open = storyFindings.filter(({ isDismissed }) => !isDismissed);
        const dismissed = storyFindings.filter(({ isDismissed }) => isDismissed);
        const shown = view === 'open' ? open : dismissed;
        return (
          <Section
            title="Contrôle de l’histoire"
            actions={
              event?.viewerCan.writeStory &&
              storyFindings.some(({ isRepairable }) => isRepairable) && (
                <AskButton eventId={eventId} task="REPAIR">
                  Réparer avec IA
                </AskButton>
              )
            }
          >
            <FilterButtons
              label="Points affichés"
              options={[
                { value: 'open', label: `À vérifier (${formatNumber(open.length)})` },
                { value: 'dismissed', label: `Ignorés (${formatNumber(dismissed.length)})` },
              ]}
              value={view}
              onChange={setView}
            />
            {shown.length === 0 && <EmptyState icon={ListChecks} {...EMPTY[view]} />}
            {(Object.keys(FINDING_KINDS) as FindingKind[]).map((kind) => (
              <FindingGroup
                key={view + kind}
                findings={shown.filter((finding) => finding.kind === kind)}
                onToggle={event?.viewerCan.writeStory ? toggle : undefined}
              />
            ))}
          </Section>
        );
      }}
    </QueryResult>
  );
}
