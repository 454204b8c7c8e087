import { Box, chakra, Flex, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { formatDayAndTime } from '../../../shared/format/dates';
import { deviceTimeZone } from '../../../shared/format/time-zones';
import { Detail, Details } from '../../../shared/layout/details';
import { Panel } from '../../../shared/layout/panel';
import type { ChangeCardFragment } from './event-history.generated';

export function ChangeCard({ change }: { change: ChangeCardFragment }): ReactNode {
  const { actor, summary, createdAt, fields } = change;
  return (
    <Panel gap="3" py={{ base: '3', md: '3' }} textStyle="sm">
      <Flex columnGap="4" justify="space-between" direction={{ base: 'column', lg: 'row' }}>
        <Text minW="0">
          <chakra.span fontWeight="semibold">{actor?.displayName ?? 'Coulisses'}</chakra.span> {summary}
        </Text>
        <chakra.time dateTime={createdAt} color="fg.muted" flexShrink="0">
          {formatDayAndTime(createdAt, deviceTimeZone())}
        </chakra.time>
      </Flex>
      {fields.length > 0 && (
        <Box ps="3" borderStartWidth="2px" borderColor="accent.muted">
          <Details>
            {fields.map((field) => (
              <Detail key={field.label} label={field.label}>
                <Values {...field} />
              </Detail>
            ))}
          </Details>
        </Box>
      )}
    </Panel>
  );
}

function Values({ before, after }: ChangeCardFragment['fields'][number]): ReactNode {
  if (before === null && after === null) return 'Texte modifié';
  return (
    <>
      <Text color="fg.muted">Avant&nbsp;: {before ?? '—'}</Text>
      <Text>Après&nbsp;: {after ?? '—'}</Text>
    </>
  );
}
