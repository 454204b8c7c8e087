import { Flex, Link, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { Link as RouterLink } from 'react-router-dom';
import { DialogButton } from '../../../shared/dialogs/dialog-button';
import { formatRelative } from '../../../shared/format/dates';
import { capitalize } from '../../../shared/format/text';
import { Panel } from '../../../shared/layout/panel';
import { QUIET } from '../../../shared/layout/quiet-button';
import { StatusBadge } from '../../../shared/layout/status-badge';
import { joinFacts } from '../format';
import { describeCost } from './describe-cost';
import { GenerationDialog } from './generation-dialog';
import type { GenerationRowFragment } from './generation.generated';
import { OUTCOMES } from './outcomes';

interface Props {
  generation: GenerationRowFragment;
  showsAuthor?: boolean;
}

export function GenerationRow({ generation, showsAuthor = false }: Props): ReactNode {
  const { label, event, user, failureMessage, createdAt } = generation;
  return (
    <Panel gap="0" pt="3" pb="1" md={{ px: '4', pt: '3', pb: '1' }} textStyle="sm">
      <Stack gap="1">
        <Flex gap="3" justify="space-between" align="baseline">
          <Text textStyle="md" fontWeight="semibold">
            {label}
          </Text>
          <StatusBadge {...OUTCOMES[generation.outcome]} />
        </Flex>
        <Text color="fg.muted">
          {joinFacts(
            capitalize(formatRelative(createdAt)),
            showsAuthor && user.displayName,
            describeCost(generation),
          )}
        </Text>
        {failureMessage && <Text color="fg.error">{failureMessage}</Text>}
      </Stack>
      <Flex gap="3" align="center">
        {event && (
          <Link asChild minH="11" minW="0" color="accent.fg">
            <RouterLink to={`/events/${event.id}?tab=ultimate-ai`}>{event.title}</RouterLink>
          </Link>
        )}
        <DialogButton
          {...QUIET}
          ms="auto"
          me="-3"
          aria-label={`Détails\u00a0: ${label}`}
          dialog={(close) => <GenerationDialog generation={generation} onClose={close} />}
        >
          Détails
        </DialogButton>
      </Flex>
    </Panel>
  );
}
