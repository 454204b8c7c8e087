import { Flex, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { QueryResult } from '../../../shared/feedback/query-result';
import { FilterChip } from '../../../shared/lists/filter-chip';
import { useEventTagsQuery } from './tag-filter.generated';

interface Props {
  chosen: string[];
  onChange: (tags: string[]) => void;
}

export function TagFilter({ chosen, onChange }: Props): ReactNode {
  const query = useEventTagsQuery();

  function toggle(tag: string): void {
    onChange(chosen.includes(tag) ? chosen.filter((other) => other !== tag) : [...chosen, tag]);
  }

  return (
    <QueryResult query={query}>
      {({ eventTags }) => {
        // A link may carry a tag that no listed event has: it must still be possible to turn it off.
        const tags = [...new Set([...eventTags, ...chosen])];
        if (tags.length === 0) return null;
        return (
          <Stack as="fieldset" minW="0" gap="0">
            <Text as="legend" mb="1.5" textStyle="sm" fontWeight="medium">
              Mots-clés
            </Text>
            <Flex gap="2" wrap="wrap" maxH="60" m="-1" p="1" overflowY="auto">
              {tags.map((tag) => (
                <FilterChip key={tag} isChosen={chosen.includes(tag)} onClick={() => toggle(tag)}>
                  {tag}
                </FilterChip>
              ))}
            </Flex>
          </Stack>
        );
      }}
    </QueryResult>
  );
}
