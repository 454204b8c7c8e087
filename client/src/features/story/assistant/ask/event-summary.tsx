import { Grid, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { formatNumber } from '../../../../shared/format/numbers';
import { summarize } from '../../../../shared/format/summarize';
import { Detail } from '../../../../shared/layout/details';
import type { AskedEventFragment } from './ask.generated';

/** What the assistant starts from. */
export function EventSummary({ event }: { event: AskedEventFragment }): ReactNode {
  const { title, description, theme, maxParticipants } = event;
  return (
    <Grid
      as="dl"
      templateColumns="repeat(2, minmax(0, 1fr))"
      gap="3"
      p="4"
      textStyle="sm"
      bg="bg.muted"
      rounded="l3"
      css={{ '& > :nth-of-type(-n + 2)': { gridColumn: 'span 2' } }}
    >
      <Detail label="Titre">{title}</Detail>
      <Detail label="Description">
        <Text lineClamp={2}>{description ? summarize(description) : 'Aucune description'}</Text>
      </Detail>
      <Detail label="Thème">{theme ?? 'Non spécifié'}</Detail>
      <Detail label="Participants">
        {maxParticipants > 0 ? `${formatNumber(maxParticipants)} au plus` : 'Sans limite'}
      </Detail>
    </Grid>
  );
}
