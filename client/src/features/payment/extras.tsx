import { Flex, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { refreshScreen } from '../../shared/api/refresh-screen';
import { useAction } from '../../shared/api/use-action';
import { DialogButton } from '../../shared/dialogs/dialog-button';
import { FailureNotice } from '../../shared/feedback/notice';
import { toast } from '../../shared/feedback/toasts';
import { formatAmount } from '../../shared/format/money';
import { CheckBox } from '../../shared/forms/check-box';
import { useViewerId } from '../../shared/session/use-viewer-id';
import { AmountDialog } from './amount-dialog';
import type { Bill } from './bill';
import { useDeclareMembershipMutation, useDonateMutation } from './payment.generated';

/** The choices that change the amount. */
export function Extras({ bill, withMembership }: { bill: Bill; withMembership: boolean }): ReactNode {
  const { setDonation } = bill.viewerCan;
  const setMembership = withMembership && bill.viewerCan.setMembership;
  if (!setMembership && !setDonation) return null;
  return (
    <Stack
      gap="3"
      py="3"
      borderYWidth="1px"
      textStyle="sm"
      _first={{ pt: '0', borderTopWidth: '0' }}
      _last={{ pb: '0', borderBottomWidth: '0' }}
    >
      {setMembership && <Membership bill={bill} />}
      {setDonation && <Donation bill={bill} />}
    </Stack>
  );
}

function Membership({ bill: { id, user, isMember, membershipCents } }: { bill: Bill }): ReactNode {
  const isOwn = user.id === useViewerId();
  const [declare, { client }] = useDeclareMembershipMutation();
  const toggle = useAction(async () => {
    await declare({ variables: { id, isMember: !isMember } });
    void refreshScreen(client);
  });
  return (
    <>
      <Flex mx="-2.5">
        <CheckBox checked={isMember} onChange={() => toggle.isRunning || toggle.run()}>
          <span>
            <Text as="span" display="block" fontWeight="medium">
              {isOwn ? 'Je suis déjà membre' : `${user.firstName} est déjà membre`}
            </Text>
            <Text as="span" color="fg.muted">
              L’adhésion de {formatAmount(membershipCents)}{' '}
              {isMember ? 'n’est pas comptée. L’équipe pourra vérifier.' : 'est comptée dans le prix.'}
            </Text>
          </span>
        </CheckBox>
      </Flex>
      <FailureNotice failure={toggle.failure} />
    </>
  );
}

function Donation({ bill: { id, donationCents } }: { bill: Bill }): ReactNode {
  const [donate, { client }] = useDonateMutation();
  async function save(amountCents: number): Promise<void> {
    await donate({ variables: { id, amountCents } });
    toast(amountCents > 0 ? 'Merci pour votre don\u00a0!' : 'Aucun don n’est compté.');
    void refreshScreen(client);
  }
  const label = donationCents > 0 ? 'Modifier le don' : 'Ajouter un don';
  return (
    <Flex gap="3" align="center" justify="space-between">
      <Text color="fg.muted">
        {donationCents > 0
          ? `Votre don de ${formatAmount(donationCents)} est compté dans le prix.`
          : 'Un don, facultatif, soutient les tarifs solidaires.'}
      </Text>
      <DialogButton
        variant="outline"
        colorPalette="gray"
        dialog={(close) => (
          <AmountDialog
            title={label}
            hint="Il s’ajoute à ce que vous avez à payer. Saisissez 0 pour ne pas en faire."
            submitLabel="Enregistrer"
            initialCents={donationCents}
            onSubmit={save}
            onClose={close}
          />
        )}
      >
        {label}
      </DialogButton>
    </Flex>
  );
}
