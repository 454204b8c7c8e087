import { Box, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { describeChoices, describeGenders, nameTarget, WISH_LABELS } from './describe-wishes';
import type { GivenWishesFragment } from './wishes.generated';

export function WishSummary({ wishes }: { wishes: GivenWishesFragment }): ReactNode {
  const lines = [
    [WISH_LABELS.choices, describeChoices(wishes.choices) || 'aucune préférence'],
    [WISH_LABELS.refusals, wishes.refusals.map(nameTarget).join(', ')],
    [WISH_LABELS.genders, describeGenders(wishes.genders)],
    [WISH_LABELS.themes, wishes.themes.join(', ')],
    [WISH_LABELS.friends, wishes.friends.join(', ')],
    [WISH_LABELS.avoided, wishes.avoided.join(', ')],
  ].filter(([, text]) => text);

  return (
    <Stack as="dl" gap="1">
      {lines.map(([label, text]) => (
        <Box key={label}>
          <Text as="dt" display="inline" color="fg.muted">
            {label}&nbsp;:{' '}
          </Text>
          <Text as="dd" display="inline">
            {text}
          </Text>
        </Box>
      ))}
    </Stack>
  );
}
