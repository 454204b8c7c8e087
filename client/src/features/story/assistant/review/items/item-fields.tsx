import { Flex, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { ReviewedFieldFragment, ReviewedItemFragment } from '../review.generated';
import { Audience } from './audience';
import { FieldComparison } from './field-comparison';
import { wordsOf } from './field-value';

const isFact = ({ format, current }: ReviewedFieldFragment): boolean =>
  !current?.length && ['CHOICE', 'INTEGER', 'TIME'].includes(format);

export function ItemFields({ item }: { item: ReviewedItemFragment }): ReactNode {
  // The card's header already gives the name of a new item.
  const fields = item.fields.filter(
    ({ proposed, current }) => current?.length || (proposed.length > 0 && proposed[0] !== item.title),
  );
  const facts = fields.filter(isFact);
  return (
    <>
      {facts.length > 0 && (
        <Flex as="dl" columnGap="5" rowGap="2" wrap="wrap" textStyle="sm">
          {facts.map((field) => (
            <div key={field.name}>
              <Text as="dt" textStyle="xs" color="fg.muted">
                {field.label}
              </Text>
              <dd>{wordsOf(field, field.proposed)}</dd>
            </div>
          ))}
        </Flex>
      )}
      {[true, false].map((isPublic) => {
        const texts = fields.filter((field) => field.isPublic === isPublic && !isFact(field));
        return (
          texts.length > 0 && (
            <Audience key={String(isPublic)} isPublic={isPublic}>
              <Stack gap="4">
                {texts.map((field) => (
                  <FieldComparison key={field.name} field={field} item={item} />
                ))}
              </Stack>
            </Audience>
          )
        );
      })}
    </>
  );
}
