import { Button, Flex, Stack, Text } from '@chakra-ui/react';
import { CloudDownload } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Notice } from '../../shared/feedback/notice';
import { claimDevice } from '../../shared/offline/claim-device';
import { isDown } from '../../shared/offline/connection';
import { dropCopy } from '../../shared/offline/copies';
import {
  isRefreshAsked,
  problems,
  readTaken,
  setTaken,
  shell,
  STORAGE_FULL,
} from '../../shared/offline/keeping';
import { useNote } from '../../shared/offline/use-note';
import { useStore } from '../../shared/use-store';
import { CopyStatus } from './copy-status';

const UNSUPPORTED =
  'Ce navigateur ne garde rien hors ligne. Il faut un site en https, hors navigation privée.';

/** The team's copy holds every secret, so it is stored only on demand. */
export function TakeAlong({ eventId }: { eventId: string }): ReactNode {
  const isTaken = readTaken(useNote('taken')).includes(eventId);
  const isRefreshing = useStore(isRefreshAsked);
  const hasNoNetwork = useStore(isDown);
  const [refusal, setRefusal] = useState<string>();

  function take(): void {
    const isSupported = shell.get() !== 'unsupported';
    if (!isSupported || !claimDevice() || !setTaken(eventId, true)) {
      setRefusal(isSupported ? STORAGE_FULL : UNSUPPORTED);
      return;
    }
    setRefusal(undefined);
    isRefreshAsked.set(true);
    // Asks the browser not to evict it.
    if ('storage' in navigator) void navigator.storage.persist();
  }

  function drop(): void {
    setTaken(eventId, false);
    problems.set({ ...problems.get(), [`team:${eventId}`]: undefined });
    void dropCopy('team', eventId);
  }

  return (
    <Stack as="section" aria-label="Copie hors ligne" gap="2" _print={{ display: 'none' }}>
      <Flex columnGap="4" rowGap="2" align="center" justify="space-between" wrap="wrap">
        {isTaken ? (
          <CopyStatus kind="team" eventId={eventId} />
        ) : (
          <Text textStyle="sm" color="fg.muted" flex="1" minW="60">
            Pas de réseau sur place&nbsp;? Gardez sur cet appareil la timeline, les fiches et le pointage,
            selon vos droits.
          </Text>
        )}
        <Flex gap="2" wrap="wrap">
          <Button
            variant="outline"
            disabled={hasNoNetwork}
            loading={isTaken && isRefreshing}
            loadingText="Copie en cours…"
            onClick={take}
          >
            <CloudDownload />
            {isTaken ? 'Actualiser' : 'Emporter hors ligne'}
          </Button>
          {isTaken && (
            <Button variant="ghost" colorPalette="gray" onClick={drop}>
              Retirer la copie
            </Button>
          )}
        </Flex>
      </Flex>
      {refusal && <Notice status="error" title={refusal} />}
    </Stack>
  );
}
