import { Box, Button, Grid, Stack, Text } from '@chakra-ui/react';
import { GitCompareArrows } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { QUIET } from '../../../../../shared/layout/quiet-button';
import { TextDiff } from '../../../../../shared/story-text/text-diff';
import { useReview } from '../review-context';
import type { ReviewedFieldFragment, ReviewedItemFragment } from '../review.generated';
import { asRead } from './as-read';
import { FieldValue, wordsOf } from './field-value';
import { Side } from './side';

interface Props {
  field: ReviewedFieldFragment;
  item: ReviewedItemFragment;
}

/** What is proposed for a field, beside what it would replace. */
export function FieldComparison({ field, item }: Props): ReactNode {
  const { cast } = useReview();
  const [showsDiff, setShowsDiff] = useState(false);
  const current = field.current ?? [];
  const [before, after] = [wordsOf(field, current), wordsOf(field, field.proposed)];
  const replaces = (before !== '' || item.conflictKey !== null) && before !== after;
  const read = (texts: string[]): string[] => texts.map((text) => asRead(text, item, field, cast));
  const proposed = <FieldValue field={field} texts={read(field.proposed)} />;
  const currentLabel = item.conflictKey ? 'Texte actuel, modifié depuis' : 'Texte actuel';
  return (
    <Stack gap="1">
      {field.label !== item.title && (
        <Text textStyle="sm" fontWeight="semibold">
          {field.label}
        </Text>
      )}
      {!replaces && <Box maxW="prose">{proposed}</Box>}
      {replaces && showsDiff && <TextDiff before={before} after={after} />}
      {replaces && !showsDiff && (
        <Grid gap="2" md={{ gridTemplateColumns: '1fr 1fr' }}>
          <Side label={item.state === 'ACCEPTED' ? 'Ancien texte' : currentLabel}>
            <FieldValue field={field} texts={read(current)} />
          </Side>
          <Side label="Proposition" isProposed>
            {proposed}
          </Side>
        </Grid>
      )}
      {replaces && field.format !== 'LINE' && (
        <Button {...QUIET} alignSelf="start" onClick={() => setShowsDiff(!showsDiff)}>
          <GitCompareArrows />
          {showsDiff ? 'Voir les deux textes' : 'Voir les différences'}
        </Button>
      )}
    </Stack>
  );
}
