import { Button, Flex, Heading, Stack, Text } from '@chakra-ui/react';
import { Send } from 'lucide-react';
import type { ReactNode } from 'react';
import { useAction } from '../../../shared/api/use-action';
import { CopyButton } from '../../../shared/copy-button';
import { ConfirmButton } from '../../../shared/dialogs/confirm-button';
import { FailureNotice, Notice } from '../../../shared/feedback/notice';
import { toast } from '../../../shared/feedback/toasts';
import { count } from '../../../shared/format/text';
import { ButtonLink } from '../../../shared/layout/button-link';
import { Panel } from '../../../shared/layout/panel';
import { Hint } from '../hint';
import { isInCasting, isSilent } from './player-filters';
import {
  useAskForWishesMutation,
  useUpdateCastingMutation,
  type WishingPlayerFragment,
  type WishSettingsFragment,
} from './team-wishes.generated';

interface Props {
  settings: WishSettingsFragment;
  players: WishingPlayerFragment[];
  hasPublicRole: boolean;
}

export function Collection({
  settings: { id: eventId, areWishesOpen },
  players,
  hasPublicRole,
}: Props): ReactNode {
  const [updateCasting] = useUpdateCastingMutation();
  const [askForWishes] = useAskForWishesMutation();
  const toggle = useAction(() => updateCasting({ variables: { eventId, areWishesOpen: !areWishesOpen } }));
  const expected = players.filter(isInCasting).length;
  const silent = players.filter(isSilent).length;
  const address = `${location.origin}/events/${eventId}/wishes`;

  async function ask(): Promise<void> {
    const { data } = await askForWishes({ variables: { eventId } });
    toast(`Demande envoyée à ${count(data?.askForWishes ?? silent, 'personne')}`);
  }

  return (
    <Panel>
      <Stack gap="1">
        <Heading aria-live="polite">Les vœux sont {areWishesOpen ? 'ouverts' : 'fermés'}</Heading>
        {expected > 0 && (
          <Text fontWeight="medium">
            {count(expected - silent, 'réponse')} sur {expected}
          </Text>
        )}
        <Hint>
          {areWishesOpen
            ? `Les personnes inscrites peuvent donner et modifier leurs vœux à cette adresse\u00a0: ${address}`
            : 'Ouvrez-les pour que les personnes inscrites classent les rôles publics. Vous pouvez aussi saisir ou importer leurs vœux.'}
        </Hint>
      </Stack>
      {!hasPublicRole && (
        <Notice status="warning" title="Aucun personnage ni aucune faction n’est public.">
          Les personnes inscrites n’auront rien à classer, et ne pourront donner que leurs limites.
          <ButtonLink to={`/events/${eventId}/characters`} variant="outline">
            Voir les personnages
          </ButtonLink>
        </Notice>
      )}
      <Flex gap="2" wrap="wrap" direction={{ base: 'column', sm: 'row' }}>
        <Button variant={areWishesOpen ? 'outline' : 'solid'} loading={toggle.isRunning} onClick={toggle.run}>
          {areWishesOpen ? 'Fermer les vœux' : 'Ouvrir les vœux'}
        </Button>
        {areWishesOpen && <CopyButton text={address}>Copier le lien</CopyButton>}
        {areWishesOpen && silent > 0 && (
          <ConfirmButton
            question={`Écrire à ${count(silent, 'personne')}\u00a0?`}
            consequence="Chaque personne qui n’a pas donné ses vœux recevra un message avec le lien du formulaire."
            confirmLabel="Envoyer"
            onConfirm={ask}
          >
            <Send />
            Demander les vœux manquants
          </ConfirmButton>
        )}
      </Flex>
      <FailureNotice failure={toggle.failure} />
    </Panel>
  );
}
