import { Button, Flex, Text } from '@chakra-ui/react';
import { CreditCard } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { PaymentProvider } from '../../../../shared/api/schema.generated';
import { ConfirmButton } from '../../../../shared/dialogs/confirm-button';
import { toast } from '../../../../shared/feedback/toasts';
import { StatusBadge, type StatusLook } from '../../../../shared/layout/status-badge';
import { Topic } from '../../../../shared/layout/topic';
import { METHODS } from '../../../../shared/payment-methods';
import { useDisconnectPaymentAccountMutation, type OnlineEventFragment } from '../settings.generated';
import { AccountState } from './account-state';
import { HelloAssoDialog } from './helloasso-dialog';
import { StripeDialog } from './stripe-dialog';

const PROVIDERS = ['HELLOASSO', 'STRIPE'] as const;

function lookOf(account: OnlineEventFragment['paymentAccount']): StatusLook {
  if (!account) return { label: 'Non relié', color: 'gray' };
  if (account.failure) return { label: 'En panne', color: 'red' };
  return account.isTest ? { label: 'Mode test', color: 'yellow' } : { label: 'Relié', color: 'green' };
}

export function OnlineAccount({ event }: { event: OnlineEventFragment }): ReactNode {
  const { id, paymentAccount: account, viewerCan } = event;
  const [connecting, setConnecting] = useState<PaymentProvider>();
  const [disconnect] = useDisconnectPaymentAccountMutation({
    refetchQueries: 'active',
    onCompleted: () => toast('Compte déconnecté'),
  });
  const dialog = { event, onClose: () => setConnecting(undefined) };
  return (
    <Topic
      icon={CreditCard}
      title="Paiement en ligne"
      badge={<StatusBadge {...lookOf(account)} />}
      lead="Facultatif. L’argent va directement sur votre compte HelloAsso (pour une association) ou Stripe. Une place payante n’est alors confirmée qu’une fois payée, ou si la personne choisit un autre moyen que vous acceptez."
    >
      <AccountState event={event} />
      {viewerCan.own ? (
        <Flex gap="2" wrap="wrap" direction={{ base: 'column', md: 'row' }}>
          {PROVIDERS.filter((provider) => !account || provider === account.provider).map((provider) => (
            <Button
              key={provider}
              variant="outline"
              aria-haspopup="dialog"
              onClick={() => setConnecting(provider)}
            >
              {account ? 'Remplacer les clés' : `Relier ${METHODS[provider]}`}
            </Button>
          ))}
          {account && (
            <ConfirmButton
              variant="outline"
              colorPalette="gray"
              question={`Déconnecter ${METHODS[account.provider]}\u00a0?`}
              consequence="Plus personne ne pourra payer en ligne, et les places qui attendent un paiement seront confirmées, avec leur montant à régler. Les paiements reçus restent inscrits, mais ne pourront plus être remboursés d’ici."
              confirmLabel="Déconnecter"
              onConfirm={() => disconnect({ variables: { eventId: id } })}
            >
              Déconnecter
            </ConfirmButton>
          )}
        </Flex>
      ) : (
        <Text textStyle="sm" color="fg.muted">
          Seul le propriétaire de l’événement peut relier un compte ou en changer.
        </Text>
      )}
      {connecting === 'HELLOASSO' && <HelloAssoDialog {...dialog} />}
      {connecting === 'STRIPE' && <StripeDialog {...dialog} />}
    </Topic>
  );
}
