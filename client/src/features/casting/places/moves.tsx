import { Heading, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { count, quote } from '../../../shared/format/text';
import { Panel } from '../../../shared/layout/panel';
import { PagedList } from '../../../shared/lists/paged-list';
import type { Shown } from '../proposal/shown';
import { KnownSecrets } from './known-secrets';
import type { PlaceFragment } from './places.generated';

function describeMove({ formerCharacter, character }: PlaceFragment): string {
  const leaves = formerCharacter && `quitte ${quote(formerCharacter.name)}`;
  if (!character) return leaves ? `${leaves} et reste sans personnage` : 'reste sans personnage';
  return leaves ? `${leaves} pour ${quote(character.name)}` : `reçoit ${quote(character.name)}`;
}

/** What a recast changes: those who lose a character, then those who only get one. */
export function Moves({ eventId, proposal, result: { places } }: Shown): ReactNode {
  const moved = places.filter(({ isMoved }) => isMoved);
  const placed = places.filter(
    ({ isMoved, character, formerCharacter }) => !isMoved && character && !formerCharacter,
  );
  return (
    <Stack gap="3">
      <Heading as="h3" size="lg">
        {moved.length > 0
          ? `${count(moved.length, 'personne change', 'personnes changent')} de rôle`
          : 'Personne ne change de rôle'}
      </Heading>
      {proposal.sparesReaders && (
        <Text textStyle="sm" color="fg.muted">
          Cette réparation épargne autant que possible les personnes qui ont lu leur fiche.
        </Text>
      )}
      <PagedList
        label="Changements"
        pageName="moves"
        pageSize={6}
        items={[...moved, ...placed].map((place) => ({ id: place.player.id, place }))}
        empty={null}
      >
        {({ id, place }) => (
          <Panel gap="3" py={{ base: '3', md: '3' }}>
            <Text>
              <strong>{place.player.name}</strong> {describeMove(place)}.
            </Text>
            {place.isMoved && <KnownSecrets eventId={eventId} playerId={id} />}
          </Panel>
        )}
      </PagedList>
    </Stack>
  );
}
