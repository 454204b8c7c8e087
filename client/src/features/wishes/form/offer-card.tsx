import { Button, Flex, Heading, Stack } from '@chakra-ui/react';
import { Ban, Check, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { listOf } from '../../../shared/format/text';
import { Panel } from '../../../shared/layout/panel';
import { QUIET } from '../../../shared/layout/quiet-button';
import { StatusBadge } from '../../../shared/layout/status-badge';
import { Portrait } from '../../../shared/story-text/portrait';
import { StoryText } from '../../../shared/story-text/story-text';
import { Hint } from '../hint';
import type { Offer } from './offers';

interface Props {
  offer: Offer;
  /** From 1, and 0 when it is not chosen. */
  rank: number;
  isRefused: boolean;
  onChoose: () => void;
  onRefuse: () => void;
}

export function OfferCard({ offer, rank, isRefused, onChoose, onRefuse }: Props): ReactNode {
  const { name, description, portraitId, members, isPublic } = offer;
  const choose = rank ? `Choix nº\u00a0${rank}` : 'Choisir';
  const refuse = isRefused ? 'Refusé' : 'Refuser';

  return (
    <Panel as="li" gap="2" p="3" md={{ p: '3' }} borderColor={rank ? 'accent.solid' : undefined}>
      <Flex gap="3">
        {portraitId && <Portrait id={portraitId} name={name} size="16" />}
        <Stack gap="1" minW="0">
          <Flex columnGap="2" align="center" wrap="wrap">
            <Heading as="h3" size="md">
              {name}
            </Heading>
            {!isPublic && <StatusBadge label="Non public" color="gray" />}
          </Flex>
          {description && <StoryText text={description} textStyle="sm" color="fg.muted" />}
          {members.length > 0 && <Hint>Avec {listOf(members)}.</Hint>}
        </Stack>
      </Flex>
      <Flex gap="2">
        <Button
          aria-label={`${choose}\u00a0: ${name}`}
          aria-pressed={rank > 0}
          variant={rank ? 'solid' : 'outline'}
          px="3"
          onClick={onChoose}
        >
          {rank ? <Check /> : <Plus />}
          {choose}
        </Button>
        <Button
          aria-label={`${refuse}\u00a0: ${name}`}
          aria-pressed={isRefused}
          {...QUIET}
          variant={isRefused ? 'solid' : 'ghost'}
          onClick={onRefuse}
        >
          <Ban />
          {refuse}
        </Button>
      </Flex>
    </Panel>
  );
}
