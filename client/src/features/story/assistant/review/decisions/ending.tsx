import { Flex, Heading, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { count } from '../../../../../shared/format/text';
import { ButtonLink } from '../../../../../shared/layout/button-link';
import { Panel } from '../../../../../shared/layout/panel';
import type { ReviewedProposalFragment } from '../review.generated';
import { LastOutcome } from './last-outcome';
import { UndoAll } from './undo-all';
import type { Outcome } from './use-decisions';

// The button that had the focus went with the bar, perhaps far below.
function reveal(heading: HTMLElement | null): void {
  if (!heading) return;
  heading.focus({ preventScroll: true });
  scrollTo(0, 0);
}

interface Props {
  proposal: ReviewedProposalFragment;
  outcome: Outcome | undefined;
  wayBack: string;
}

export function Ending({ proposal: { acceptedCount, rejectedCount }, outcome, wayBack }: Props): ReactNode {
  const taken = `${count(acceptedCount, 'élément a', 'éléments ont')} rejoint l’histoire`;
  const left = rejectedCount > 0 ? `, ${count(rejectedCount, 'a été écarté', 'ont été écartés')}` : '';
  return (
    <Panel gap="3" borderTopWidth="3px" borderTopColor={acceptedCount > 0 ? 'green.fg' : 'border.emphasized'}>
      <Stack gap="1">
        <Heading ref={outcome && reveal} tabIndex={-1} outline="none">
          Relecture terminée
        </Heading>
        <Text color="fg.muted">
          {acceptedCount > 0 ? `${taken}${left}.` : 'Rien n’a été retenu\u00a0: l’histoire n’a pas changé.'}
        </Text>
      </Stack>
      <Flex gap="2" wrap="wrap">
        <ButtonLink to={wayBack} flexGrow={{ base: 1, md: 0 }}>
          Revenir à l’histoire
        </ButtonLink>
        <UndoAll acceptedCount={acceptedCount} flexGrow={{ base: 1, md: 0 }} />
      </Flex>
      <LastOutcome outcome={outcome} />
    </Panel>
  );
}
