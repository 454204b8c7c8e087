import { Center, chakra, Flex, Icon, Stack, Text } from '@chakra-ui/react';
import { Check, ChevronDown, ChevronUp, X } from 'lucide-react';
import type { ReactNode, Ref } from 'react';
import { StatusBadge } from '../../../../../shared/layout/status-badge';
import { isPending } from '../decisions/item-graph';
import { useReview } from '../review-context';
import type { ReviewedItemFragment } from '../review.generated';
import { excerptOf } from './excerpt-of';
import { statusOf } from './status-of';
import { TickBox } from './tick-box';

interface Props {
  item: ReviewedItemFragment;
  isOpen: boolean;
  onToggle: () => void;
  ref: Ref<HTMLButtonElement>;
}

export function CardHeader({ item, isOpen, onToggle, ref }: Props): ReactNode {
  const { graph, cast } = useReview();
  const family = graph.withChildren([item]);
  const status = statusOf(item, family.slice(1));
  const excerpt = !isOpen && item.state !== 'REJECTED' && excerptOf(item, cast);
  const [parent] = graph.find([item.parentId ?? '']);
  const isChild = parent !== undefined;
  const isAlone = graph.items.length === 1;
  const isAccepted = item.state === 'ACCEPTED';
  return (
    <Flex align="start" ps={isAlone ? { base: '3', md: '4' } : '0'}>
      {!isAlone && (
        <Center minW="11" minH={isChild ? '11' : '16'} color={isAccepted ? 'green.fg' : 'fg.muted'}>
          {family.some(isPending) ? (
            <TickBox items={family} aria-label={`Retenir ${item.title}`} />
          ) : (
            <Icon as={isAccepted ? Check : X} boxSize="5" />
          )}
        </Center>
      )}
      <chakra.button
        ref={ref}
        type="button"
        aria-expanded={isOpen}
        display="flex"
        flex="1"
        gap="2"
        minW="0"
        minH={isChild ? '11' : '16'}
        py="2.5"
        pe="3"
        textAlign="start"
        cursor="pointer"
        rounded="l3"
        focusVisibleRing="inside"
        onClick={onToggle}
      >
        <Stack as="span" flex="1" minW="0" gap="0.5" alignSelf="center">
          {!isChild && item.label !== item.title && (
            <Text as="span" textStyle="xs" color="fg.muted">
              {item.label}
            </Text>
          )}
          <Flex as="span" columnGap="2" align="center" wrap="wrap">
            <Text as="span" minW="0" fontWeight="semibold" textStyle={isChild ? 'sm' : 'md'}>
              {parent
                ? item.title.replace(`${parent.title} – `, '').replace(` – ${parent.title}`, '')
                : item.title}
            </Text>
            {status && <StatusBadge {...status} />}
          </Flex>
          {excerpt && (
            <Text as="span" aria-hidden textStyle="sm" color="fg.muted" lineClamp={isChild ? 1 : 2}>
              {excerpt}
            </Text>
          )}
        </Stack>
        <Icon as={isOpen ? ChevronUp : ChevronDown} boxSize="5" mt={isChild ? '0.5' : '3'} color="fg.muted" />
      </chakra.button>
    </Flex>
  );
}
