import { Flex, Stack, Text } from '@chakra-ui/react';
import { ArrowLeftRight, Eye } from 'lucide-react';
import type { ReactNode } from 'react';
import { DialogButton } from '../../../shared/dialogs/dialog-button';
import { Modal } from '../../../shared/dialogs/modal';
import { quote } from '../../../shared/format/text';
import { Panel } from '../../../shared/layout/panel';
import { ROW } from '../looks';
import type { Shown } from '../proposal/shown';
import { NO_CHARACTER } from '../wording';
import { BrokenRules } from './broken-rules';
import { KnownSecrets } from './known-secrets';
import { PinButton } from './pin-button';
import { differsFromPrevious } from './place-filters';
import type { PlaceFragment } from './places.generated';
import { RankBadge } from './rank-badge';
import { SwapDialog } from './swap-dialog';

export function PlaceRow({ eventId, proposal, result, place }: Shown & { place: PlaceFragment }): ReactNode {
  const { player, character, formerCharacter, previousCharacter, isMoved } = place;
  const history = [
    isMoved && formerCharacter && `Quitte ${quote(formerCharacter.name)}.`,
    differsFromPrevious(place, result) &&
      `Dans la nº\u00a0${result.previousNumber}\u00a0: ${previousCharacter ? quote(previousCharacter.name) : 'sans personnage'}.`,
    player.pinned && `Épingle sur ${quote(player.pinned.name)}.`,
  ].filter(Boolean);
  return (
    <Panel gap="1" py={{ base: '3', md: '3' }} md={{ flexDirection: 'row', alignItems: 'center', gap: '4' }}>
      <Stack gap="1" flex="1" minW="0">
        <Text fontWeight="semibold">{player.name}</Text>
        <Flex columnGap="2" align="center" wrap="wrap">
          <Text color={character ? 'accent.fg' : 'fg.muted'} fontWeight="medium" minW="0">
            {character?.name ?? NO_CHARACTER}
          </Text>
          {character && <RankBadge rank={place.rank} />}
        </Flex>
        <BrokenRules rules={place.brokenRules} />
        {[place.reasons, history].map(
          (sentences, index) =>
            sentences.length > 0 && (
              <Text key={index} textStyle="sm" color="fg.muted">
                {sentences.join(' ')}
              </Text>
            ),
        )}
      </Stack>
      <Flex
        wrap="wrap"
        mx="-1.5"
        columnGap={{ sm: '2' }}
        justify={{ md: 'end' }}
        maxW={{ md: 'sm' }}
        _empty={{ display: 'none' }}
      >
        {isMoved && (
          <DialogButton
            {...ROW}
            aria-label={`Secrets connus\u00a0: ${player.name}`}
            dialog={(close) => (
              <Modal kind="form" title={`Ce que sait ${player.name}`} onDismiss={close}>
                <KnownSecrets eventId={eventId} playerId={player.id} />
              </Modal>
            )}
          >
            <Eye />
            Secrets
          </DialogButton>
        )}
        {result.isEditable && (
          <>
            <DialogButton
              {...ROW}
              aria-label={`Changer\u00a0: ${player.name}`}
              dialog={(close) => <SwapDialog proposal={proposal} place={place} onClose={close} />}
            >
              <ArrowLeftRight />
              Changer
            </DialogButton>
            <PinButton place={place} />
          </>
        )}
      </Flex>
    </Panel>
  );
}
