import { Button, Stack, Text } from '@chakra-ui/react';
import { ArrowLeft } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { Panel } from '../../../shared/layout/panel';
import { describePlayers } from '../players-of';
import type { RunRoleFragment } from '../roles.generated';
import { TeamText } from '../team-text';

interface Props {
  role: RunRoleFragment;
  onClose: () => void;
  /** Its sheet. */
  children: ReactNode;
}

export function OpenedRole({ role, onClose, children }: Props): ReactNode {
  const back = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    const opener = document.activeElement;
    scrollTo(0, 0);
    back.current?.focus({ preventScroll: true });
    return () => {
      if (opener instanceof HTMLElement) opener.focus();
    };
  }, []);

  return (
    <Stack gap="3">
      <Button
        ref={back}
        pos="fixed"
        bottom={{ base: 'calc({sizes.bottomBar} + 0.75rem)', md: '6' }}
        right={{ base: '4', md: '8' }}
        zIndex="docked"
        shadow="lg"
        onClick={onClose}
        _print={{ display: 'none' }}
      >
        <ArrowLeft />
        Retour à la régie
      </Button>
      <Panel gap="2">
        <Text textStyle="sm">
          <strong>{role.name}</strong> · {describePlayers(role)}
        </Text>
        <TeamText label="Note MJ" text={role.masterNotes} />
      </Panel>
      {children}
    </Stack>
  );
}
