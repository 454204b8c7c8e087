import { Text } from '@chakra-ui/react';
import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { usePollEvery } from '../../../shared/api/use-poll-every';
import { DialogButton } from '../../../shared/dialogs/dialog-button';
import { QueryResult } from '../../../shared/feedback/query-result';
import { toast } from '../../../shared/feedback/toasts';
import { Section } from '../../../shared/layout/section';
import { PagedList } from '../../../shared/lists/paged-list';
import type { Desk } from '../desk';
import { CampaignCard } from './campaign-card';
import { CampaignDialog } from './campaign-dialog';
import { CampaignListDocument, useCampaignListQuery, useCreateCampaignMutation } from './campaigns.generated';

export function Campaigns({ desk }: { desk: Desk }): ReactNode {
  const { eventId } = desk;
  const query = useCampaignListQuery({ variables: { eventId }, ...usePollEvery(30) });
  const [create] = useCreateCampaignMutation({
    refetchQueries: [CampaignListDocument],
    onCompleted: () => toast('Campagne créée'),
  });
  const createButton = (
    <DialogButton
      variant="outline"
      dialog={(close) => (
        <CampaignDialog onSave={(input) => create({ variables: { eventId, ...input } })} onClose={close} />
      )}
    >
      <Plus />
      Nouvelle campagne
    </DialogButton>
  );
  return (
    <Section title="Campagnes" actions={desk.canSend && createButton}>
      <QueryResult query={query}>
        {({ campaigns }) => (
          <PagedList
            label="Campagnes"
            items={campaigns}
            pageSize={10}
            pageName="campaigns"
            empty={
              <Text color="fg.muted">
                Aucune campagne. Une campagne réunit des messages programmés, que l’on peut mettre en pause
                d’un seul geste.
              </Text>
            }
          >
            {(campaign) => <CampaignCard desk={desk} campaign={campaign} />}
          </PagedList>
        )}
      </QueryResult>
    </Section>
  );
}
