import { Box, Flex, Text } from '@chakra-ui/react';
import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { GameLogKind } from '../../../shared/api/schema.generated';
import { ConfirmButton } from '../../../shared/dialogs/confirm-button';
import { formatDayAndTime } from '../../../shared/format/dates';
import { quote, shorten } from '../../../shared/format/text';
import { FocusFallback } from '../../../shared/layout/focus-fallback';
import { Panel } from '../../../shared/layout/panel';
import { QUIET } from '../../../shared/layout/quiet-button';
import { StatusBadge, type StatusLook } from '../../../shared/layout/status-badge';
import type { LogEntryFragment } from './log.generated';

const KINDS: Record<GameLogKind, StatusLook> = {
  NOTE: { label: 'Note', color: 'gray' },
  REVEAL: { label: 'Remise', color: 'green' },
  TAKE_BACK: { label: 'Reprise', color: 'red' },
};

interface Props {
  entry: LogEntryFragment;
  timeZone: string;
  onDelete: () => Promise<unknown>;
}

export function LogEntry({ entry, timeZone, onDelete }: Props): ReactNode {
  const { kind, text, author, createdAt, recipients } = entry;
  return (
    <Panel gap="1.5" p="3" md={{ p: '4' }}>
      <Flex gap="2" align="start">
        <Box flex="1" minW="0" textStyle="sm">
          <Flex columnGap="2" align="center" wrap="wrap" fontWeight="semibold">
            <StatusBadge {...KINDS[kind]} />
            {author.displayName}
          </Flex>
          <Text color="fg.muted">{formatDayAndTime(createdAt, timeZone)}</Text>
        </Box>
        {entry.viewerCanDelete && (
          <FocusFallback>
            <ConfirmButton
              {...QUIET}
              aria-label={`Supprimer la note ${quote(shorten(text))}`}
              question={'Supprimer cette note\u00a0?'}
              consequence={`${quote(shorten(text))} disparaîtra pour toute l’équipe.`}
              confirmLabel="Supprimer"
              onConfirm={onDelete}
            >
              <Trash2 />
            </ConfirmButton>
          </FocusFallback>
        )}
      </Flex>
      <Text whiteSpace="pre-wrap" fontWeight={kind === 'NOTE' ? undefined : 'semibold'}>
        {kind === 'NOTE' ? text : quote(text)}
      </Text>
      {recipients.length > 0 && (
        <Box as="ul" ps="5" listStyleType="disc" textStyle="sm">
          {recipients.map(({ characterName, playerNames }, index) => (
            <li key={index}>
              {characterName} ({playerNames.join(', ') || 'fiche non publiée'})
            </li>
          ))}
        </Box>
      )}
    </Panel>
  );
}
