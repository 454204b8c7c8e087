import { Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { Notice } from '../../../shared/feedback/notice';
import { count, quote } from '../../../shared/format/text';
import { Sentences } from '../sentences';
import { groupReasons } from './group-reasons';
import type { CastOutcomeFragment } from './proposal.generated';

/** Who is left out, and which required characters stay empty. */
export function Gaps({ result: { places, vacancies } }: { result: CastOutcomeFragment }): ReactNode {
  const leftOut = places
    .filter(({ character }) => !character)
    .map(({ player, reasons }) => ({ name: player.name, reasons }));
  const empty = vacancies
    .filter(({ reasons }) => reasons.length > 0)
    .map(({ character, reasons }) => `${quote(character.name)}\u00a0: ${reasons.join(' ')}`);
  const causes = groupReasons(leftOut);
  return (
    <>
      {leftOut.length > 0 && (
        <Notice
          status="warning"
          title={`${count(leftOut.length, 'personne reste', 'personnes restent')} sans personnage.`}
        >
          <Sentences label="Personnes sans personnage" texts={causes} />
          {causes.length < leftOut.length && (
            <Text>Chaque cas est détaillé plus bas, dans «&nbsp;Qui joue qui&nbsp;».</Text>
          )}
        </Notice>
      )}
      {empty.length > 0 && (
        <Notice
          status="warning"
          title={`${count(empty.length, 'personnage indispensable reste', 'personnages indispensables restent')} sans interprète.`}
        >
          <Sentences label="Personnages indispensables sans interprète" texts={empty} />
        </Notice>
      )}
    </>
  );
}
