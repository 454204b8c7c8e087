import { Stack } from '@chakra-ui/react';
import { FileSpreadsheet } from 'lucide-react';
import type { ReactNode } from 'react';
import { DialogButton } from '../../../shared/dialogs/dialog-button';
import { QueryResult } from '../../../shared/feedback/query-result';
import { Section } from '../../../shared/layout/section';
import { toOffers } from '../form/offers';
import { ImportDialog } from '../import/import-dialog';
import { NoPlayers } from '../no-players';
import { Collection } from './collection';
import { OfferedThemes } from './offered-themes';
import { PlayerList } from './player-list';
import { useTeamWishesQuery } from './team-wishes.generated';

export default function TeamWishes({ eventId }: { eventId: string }): ReactNode {
  const query = useTeamWishesQuery({ variables: { eventId } });

  return (
    <QueryResult query={query}>
      {({ event, casting }) => {
        const { players, themes } = casting;
        const offers = event ? toOffers(event) : [];
        const offeredThemes = themes.filter(({ isOffered }) => isOffered).map(({ name }) => name);

        return (
          <Stack gap="8">
            <Stack gap="3">
              <Collection
                settings={casting}
                players={players}
                hasPublicRole={offers.some(({ isPublic }) => isPublic)}
              />
              <OfferedThemes settings={casting} />
            </Stack>
            <Section
              title="Vœux de chaque personne"
              actions={
                players.length > 0 && (
                  <DialogButton
                    variant="outline"
                    dialog={(close) => <ImportDialog eventId={eventId} onClose={close} />}
                  >
                    <FileSpreadsheet />
                    Importer un tableau
                  </DialogButton>
                )
              }
            >
              {players.length > 0 ? (
                <PlayerList players={players} offers={offers} offeredThemes={offeredThemes} />
              ) : (
                <NoPlayers />
              )}
            </Section>
          </Stack>
        );
      }}
    </QueryResult>
  );
}
