import { Button, Flex, IconButton, Text } from '@chakra-ui/react';
import { X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { count } from '../../../shared/format/text';
import { FocusFallback } from '../../../shared/layout/focus-fallback';
import { ExportButton } from '../export/export-button';
import { ICON_ONLY, TOOL } from '../looks';
import type { ParticipantsEventFragment } from '../participants.generated';
import type { RowFragment } from '../table/table.generated';
import type { TeamColumnFragment } from '../team-columns/team-columns.generated';
import { BulkActions } from './bulk-actions';

interface Props {
  event: ParticipantsEventFragment;
  teamColumns: TeamColumnFragment[];
  selected: RowFragment[];
  /** How many of them the filters leave out. */
  hiddenCount: number;
  onClear: () => void;
}

export function BulkBar({ event, teamColumns, selected, hiddenCount, onClear }: Props): ReactNode {
  // On a phone the actions would cover the people being picked.
  const [isUnfolded, setIsUnfolded] = useState(false);
  return (
    <FocusFallback>
      <Flex
        role="group"
        aria-label="Sélection"
        tabIndex={-1}
        gap="2"
        p="2"
        align="center"
        wrap="wrap"
        bg="bg.panel"
        borderWidth="1px"
        borderColor="accent.fg"
        rounded="l3"
        shadow="lg"
        outline="none"
      >
        <IconButton
          {...ICON_ONLY}
          aria-label="Tout désélectionner"
          title="Tout désélectionner"
          onClick={onClear}
        >
          <X />
        </IconButton>
        <Text role="status" flex="1" minW="24" textStyle="sm" fontWeight="semibold">
          {count(selected.length, 'personne')}
          {hiddenCount > 0 && `, dont ${count(hiddenCount, 'masquée')}`}
        </Text>
        <Button hideFrom="md" aria-expanded={isUnfolded} onClick={() => setIsUnfolded(!isUnfolded)}>
          Actions
        </Button>
        <Flex
          display={{ base: isUnfolded ? 'flex' : 'none', md: 'flex' }}
          w={{ base: 'full', md: 'auto' }}
          gap="2"
          wrap="wrap"
        >
          {event.viewerCan.manageRegistrations && (
            <BulkActions eventId={event.id} teamColumns={teamColumns} selected={selected} />
          )}
          <ExportButton {...TOOL} event={event} subsets={{ selected }} />
        </Flex>
      </Flex>
    </FocusFallback>
  );
}
