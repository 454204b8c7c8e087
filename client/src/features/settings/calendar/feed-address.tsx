import { Button, Flex, Text } from '@chakra-ui/react';
import { CalendarPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { CopyButton } from '../../../shared/copy-button';
import { ConfirmButton } from '../../../shared/dialogs/confirm-button';
import { toast } from '../../../shared/feedback/toasts';
import { SecretText } from '../secret-text';
import { useRevokeCalendarFeedMutation } from './calendar-feed.generated';

export function FeedAddress({ url, onRenew }: { url: string; onRenew: () => Promise<unknown> }): ReactNode {
  const [revoke] = useRevokeCalendarFeedMutation({ onCompleted: () => toast('Adresse révoquée') });
  return (
    <>
      <SecretText fontSize="sm">{url}</SecretText>
      <Flex gap="2" direction={{ base: 'column', sm: 'row' }} wrap="wrap">
        <Button asChild>
          <a href={url.replace(/^https?:/, 'webcal:')}>
            <CalendarPlus />
            Ouvrir dans mon agenda
          </a>
        </Button>
        <CopyButton text={url}>Copier l’adresse</CopyButton>
      </Flex>
      <Text textStyle="sm" color="fg.muted">
        Gardez-la pour vous&nbsp;: quiconque la connaît voit vos événements, même privés.
      </Text>
      <Flex gap="2" wrap="wrap">
        <ConfirmButton
          variant="outline"
          colorPalette="gray"
          question="Renouveler cette adresse&nbsp;?"
          consequence="L’ancienne cessera de fonctionner. Il faudra abonner votre agenda à la nouvelle."
          confirmLabel="Renouveler"
          onConfirm={onRenew}
        >
          Renouveler
        </ConfirmButton>
        <ConfirmButton
          variant="outline"
          colorPalette="gray"
          question="Révoquer cette adresse&nbsp;?"
          consequence="Les agendas qui y sont abonnés ne seront plus mis à jour."
          confirmLabel="Révoquer"
          onConfirm={() => revoke()}
        >
          Révoquer
        </ConfirmButton>
      </Flex>
    </>
  );
}
