import { Flex } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { Notice } from '../../../shared/feedback/notice';
import { Sentences } from '../sentences';
import type { Shown } from './shown';
import { SolveAgain } from './solve-again';

export function Outdated({ eventId, proposal, result }: Shown): ReactNode {
  return (
    <>
      <Notice status="warning" title="Cette proposition n’est plus à jour.">
        <Sentences label="Ce qui a changé" texts={result.changes} />
      </Notice>
      <Flex wrap="wrap">
        <SolveAgain eventId={eventId} proposal={proposal} isMain>
          Relancer le calcul
        </SolveAgain>
      </Flex>
    </>
  );
}
