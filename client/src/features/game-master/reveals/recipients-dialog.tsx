import { Button, Flex, Stack, Text } from '@chakra-ui/react';
import { useRef, useState, type ReactNode } from 'react';
import { useAction } from '../../../shared/api/use-action';
import { Modal } from '../../../shared/dialogs/modal';
import { FailureNotice, Notice } from '../../../shared/feedback/notice';
import { describePlayers } from '../players-of';
import type { RunRoleFragment } from '../roles.generated';
import { RolePicker } from './role-picker';

interface Props {
  title: string;
  roles: RunRoleFragment[];
  /** With some, the dialog opens on its confirmation. */
  suggestedIds: string[];
  consequence: string;
  warningFor?: (chosen: RunRoleFragment[]) => string | undefined;
  confirmLabel: string;
  onConfirm: (chosen: RunRoleFragment[]) => Promise<void>;
  onClose: () => void;
}

/** Chooses characters, then names them before it acts. Its buttons stay under the thumb. */
export function RecipientsDialog({
  title,
  roles,
  suggestedIds,
  consequence,
  warningFor,
  confirmLabel,
  onConfirm,
  onClose,
}: Props): ReactNode {
  const [chosenIds, setChosenIds] = useState(suggestedIds);
  const [wasChosen, setWasChosen] = useState(suggestedIds.length > 0);
  const chosen = roles.filter(({ id }) => chosenIds.includes(id));
  const step = useRef<HTMLDivElement>(null);
  const confirm = useAction(async () => {
    await onConfirm(chosen);
    onClose();
  });
  const isConfirming = wasChosen && (chosen.length > 0 || confirm.isRunning);
  const warning = warningFor?.(chosen);

  function turn(toConfirmation: boolean): void {
    setWasChosen(toConfirmation);
    step.current?.focus();
  }

  function choose(ids: string[]): void {
    setChosenIds(ids);
    setWasChosen(false);
  }

  return (
    <Modal kind="form" title={title} onDismiss={onClose}>
      <Stack
        ref={step}
        tabIndex={-1}
        gap="4"
        outline="none"
        mdDown={{ pb: '32', '& input': { scrollMarginBottom: '32' } }}
      >
        {isConfirming ? (
          <>
            <Stack as="ul" aria-label="Personnages choisis" gap="2">
              {chosen.map((role) => (
                <li key={role.id}>
                  <Text fontWeight="semibold" textStyle="lg">
                    {role.name}
                  </Text>
                  <Text textStyle="sm" color="fg.muted">
                    {describePlayers(role)}
                  </Text>
                </li>
              ))}
            </Stack>
            <Text>{consequence}</Text>
          </>
        ) : (
          <RolePicker roles={roles} chosenIds={chosenIds} onChange={choose} />
        )}
      </Stack>
      <Stack
        pos={{ base: 'fixed', md: 'sticky' }}
        bottom={{ base: '0', md: '-8' }}
        insetX="0"
        mt="4"
        py="3"
        px={{ base: '5', md: '0' }}
        bg="bg.panel"
        borderTopWidth="1px"
      >
        <FailureNotice failure={confirm.failure} />
        {isConfirming ? (
          <>
            {warning && <Notice status="warning" title={warning} />}
            <Flex gap="2" justify="end">
              <Button
                variant="outline"
                colorPalette="gray"
                px="3"
                disabled={confirm.isRunning}
                onClick={() => turn(false)}
              >
                Changer
              </Button>
              <Button
                flex={{ base: '1', md: 'none' }}
                loading={confirm.isRunning}
                loadingText={confirmLabel}
                // The second half of a double tap on « Continuer » lands here.
                onClick={({ detail }) => detail < 2 && confirm.run()}
              >
                {confirmLabel}
              </Button>
            </Flex>
          </>
        ) : (
          <Button alignSelf={{ md: 'end' }} disabled={chosen.length === 0} onClick={() => turn(true)}>
            {chosen.length === 0 ? 'Cochez un personnage' : `Continuer (${chosen.length})`}
          </Button>
        )}
      </Stack>
    </Modal>
  );
}
