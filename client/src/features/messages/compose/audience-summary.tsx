import { Button, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { toFailure } from '../../../shared/api/failure';
import { UNCACHED } from '../../../shared/api/uncached';
import { DialogButton } from '../../../shared/dialogs/dialog-button';
import { Notice } from '../../../shared/feedback/notice';
import { formatNumber } from '../../../shared/format/numbers';
import { count, listOf } from '../../../shared/format/text';
import { useAudienceNamesQuery } from './audience.generated';
import type { Audience } from './message-input';
import { RecipientsDialog } from './recipients-dialog';
import { withoutTexts, type Reach } from './use-audience-count';

function FirstNames({ audience }: { audience: Audience }): ReactNode {
  const { data, error } = useAudienceNamesQuery({
    variables: { input: withoutTexts(audience), limit: 5 },
    ...UNCACHED,
  });
  if (error) return <Text color="fg.error">{toFailure(error).message}</Text>;
  if (!data) return null;
  const { items, total } = data.communicationPreview.recipients;
  const names = items.map(({ name }) => name);
  const others = total - names.length;
  return (
    <>
      <Text color="fg.muted">{listOf(others > 0 ? [...names, count(others, 'autre')] : names)}</Text>
      {others > 0 && (
        <DialogButton
          variant="ghost"
          alignSelf="start"
          px="2"
          mx="-2"
          mb="-2"
          dialog={(close) => <RecipientsDialog audience={audience} onClose={close} />}
        >
          Voir tous les noms
        </DialogButton>
      )}
    </>
  );
}

function describeCounts({ recipientCount, mailCount }: NonNullable<Reach['counts']>): string {
  if (recipientCount === 0) return 'Aucun destinataire';
  const total = count(recipientCount, 'destinataire');
  if (mailCount === recipientCount) return `${total}, dans l’application et par e-mail`;
  if (mailCount === 0) return `${total}, dans l’application seulement`;
  return `${total}, dont ${formatNumber(mailCount)} aussi par e-mail`;
}

interface Props {
  audience: Audience;
  reach: Reach;
  isScheduled?: boolean;
}

export function AudienceSummary({
  audience,
  reach: { counts, error, retry },
  isScheduled,
}: Props): ReactNode {
  if (error)
    return (
      <Notice status="error" title="Les destinataires n’ont pas pu être comptés.">
        {toFailure(error).message}
        <Button variant="outline" onClick={retry}>
          Réessayer
        </Button>
      </Notice>
    );
  return (
    <Stack gap="1" minH="28" justify="center" p="3" bg="bg.subtle" rounded="l2" textStyle="sm">
      <Text role="status" fontWeight="semibold">
        {counts ? describeCounts(counts) : 'Recherche des destinataires…'}
      </Text>
      {isScheduled && <Text color="fg.muted">La liste sera refaite au moment de l’envoi.</Text>}
      {counts && counts.recipientCount > 0 && <FirstNames audience={audience} />}
    </Stack>
  );
}
