import { Button, Flex, Stack, Text, type ButtonProps } from '@chakra-ui/react';
import { CreditCard } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { toFailure, type Failure } from '../../shared/api/failure';
import { DialogButton } from '../../shared/dialogs/dialog-button';
import { FailureNotice, Notice } from '../../shared/feedback/notice';
import { formatAmount } from '../../shared/format/money';
import { AmountDialog } from './amount-dialog';
import type { Bill } from './bill';
import { useCheckout } from './use-checkout';

/** On a phone, the way to pay stays in view while the rest of the panel scrolls by. */
const PINNED = { pos: 'sticky', bottom: 'calc({sizes.bottomBar} + 0.5rem)', zIndex: 'docked' };

/** `children` are further buttons for the same row. */
export function PayOnline({ bill, children }: { bill: Bill; children: ReactNode }): ReactNode {
  const { dueCents, leastPayableCents, isHeld, instalments, providerName } = bill;
  const checkOut = useCheckout(bill.id);
  const [{ openingCents, failure }, setState] = useState<{ openingCents?: number; failure?: Failure }>({});
  const deposit = instalments.find(({ kind }) => kind === 'DEPOSIT');
  const depositCents = Math.max(isHeld ? 0 : (deposit?.amountCents ?? dueCents), leastPayableCents);

  function pay(cents: number): void {
    setState({ openingCents: cents });
    checkOut(cents).then(
      () => setState({}),
      (error: unknown) => setState({ failure: toFailure(error) }),
    );
  }

  const paying = (cents: number): ButtonProps => ({
    loading: openingCents === cents,
    loadingText: 'Ouverture du paiement…',
    disabled: openingCents !== undefined,
    onClick: () => pay(cents),
  });

  return (
    <Stack gap="3" mdDown={{ display: 'contents' }}>
      {bill.isTest && (
        <Notice status="warning" title="Le paiement en ligne est en mode test.">
          Aucune somme réelle n’est débitée. N’y saisissez pas votre vraie carte.
        </Notice>
      )}
      <FailureNotice failure={failure} />
      <Flex gap="2" wrap="wrap" mdDown={{ display: 'contents' }}>
        <Button mdDown={PINNED} {...paying(dueCents)}>
          <CreditCard />
          Payer {formatAmount(dueCents)} en ligne
        </Button>
        {depositCents < dueCents && (
          <Button variant="outline" {...paying(depositCents)}>
            Payer l’acompte de {formatAmount(depositCents)}
          </Button>
        )}
        {leastPayableCents < dueCents && (
          <DialogButton
            variant="outline"
            dialog={(close) => (
              <AmountDialog
                title="Payer un autre montant"
                hint={`Entre ${formatAmount(leastPayableCents)} et ${formatAmount(dueCents)}.`}
                submitLabel={`Continuer sur ${providerName}`}
                onSubmit={checkOut}
                onClose={close}
              />
            )}
          >
            Payer un autre montant
          </DialogButton>
        )}
        {children}
      </Flex>
      <Text textStyle="sm" color="fg.muted">
        {isHeld && depositCents < dueCents && 'L’acompte suffit à confirmer la place. '}
        Le paiement se fait sur {providerName}, qui vous ramène ensuite ici.
        {bill.provider === 'HELLOASSO' &&
          ' HelloAsso y propose une contribution à son propre fonctionnement, que vous pouvez modifier ou retirer.'}
      </Text>
    </Stack>
  );
}
