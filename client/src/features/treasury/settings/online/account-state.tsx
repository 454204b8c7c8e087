import { Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { Notice } from '../../../../shared/feedback/notice';
import { formatDay, formatRelative } from '../../../../shared/format/dates';
import { capitalize } from '../../../../shared/format/text';
import { Detail, Details } from '../../../../shared/layout/details';
import { Disclosure } from '../../../../shared/layout/disclosure';
import { METHODS } from '../../../../shared/payment-methods';
import type { OnlineEventFragment } from '../settings.generated';
import { HELLOASSO_REFUNDS } from './helloasso-dialog';
import { NotificationAddress } from './notification-address';

export function AccountState({ event }: { event: OnlineEventFragment }): ReactNode {
  if (!event.paymentAccount) return null;
  const { provider, organizationSlug, isTest, connectedAt, notifiedAt, failure } = event.paymentAccount;
  return (
    <>
      {failure && <Notice status="error" title={failure} />}
      {isTest && (
        <Notice
          status="warning"
          title="Aucun argent réel ne circule, mais un paiement d’essai confirme une place. Remplacez les clés avant d’ouvrir les inscriptions."
        />
      )}
      <Details>
        <Detail label="Compte">
          {METHODS[provider]}
          {organizationSlug && ` (${organizationSlug})`}, relié le {formatDay(connectedAt, event.timeZone)}
        </Detail>
        <Detail label="Dernière notification">
          {notifiedAt
            ? capitalize(formatRelative(notifiedAt))
            : 'Aucune pour l’instant. Sans elles, les paiements sont tout de même retrouvés, un peu plus tard.'}
        </Detail>
      </Details>
      {provider === 'HELLOASSO' && (
        <Text textStyle="sm" color="fg.muted">
          {HELLOASSO_REFUNDS}
        </Text>
      )}
      {event.viewerCan.own && (
        <Disclosure summary="Revoir l’adresse de notification">
          <NotificationAddress eventId={event.id} provider={provider} />
        </Disclosure>
      )}
    </>
  );
}
