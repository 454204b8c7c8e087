import { Flex, Text } from '@chakra-ui/react';
import { BookOpen, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { Notice } from '../../../shared/feedback/notice';
import { ButtonLink } from '../../../shared/layout/button-link';
import { MAIN, SECONDARY } from '../looks';
import { Sentences } from '../sentences';
import { CastChangeButton } from './cast-change-button';
import { useUndoCastMutation } from './proposal.generated';
import type { Shown } from './shown';
import { useCastChange } from './use-cast-change';

export function Applied(shown: Shown): ReactNode {
  const { eventId, proposal, result } = shown;
  const [undo] = useUndoCastMutation();
  const change = useCastChange(shown);
  const isOutdated = result.changes.length > 0;
  return (
    <>
      {isOutdated ? (
        <Notice status="info" title="Cette proposition a été appliquée, puis la situation a changé.">
          <Sentences label="Ce qui a changé" texts={result.changes} />
        </Notice>
      ) : (
        <Notice status="success" title="Cette proposition est appliquée.">
          Cela n’a rien envoyé aux joueurs&nbsp;: un rôle ne se découvre qu’à la publication de sa fiche.
        </Notice>
      )}
      <Flex gap="3" wrap="wrap">
        <ButtonLink {...(isOutdated ? SECONDARY : MAIN)} to={`/events/${eventId}/characters?tab=sheets`}>
          <BookOpen />
          Passer à la publication
        </ButtonLink>
        {result.undoRefusal === null && (
          <CastChangeButton
            {...SECONDARY}
            question={'Revenir à la distribution précédente\u00a0?'}
            confirmLabel="Annuler l’application"
            sheetsAtStake={result.sheetsAtStake}
            perform={() => change(undo({ variables: { id: proposal.id } }))}
          >
            <Undo2 />
            Annuler l’application
          </CastChangeButton>
        )}
      </Flex>
      {result.undoRefusal && (
        <Text textStyle="sm" color="fg.muted">
          {isOutdated ? 'Il n’est plus possible de revenir en arrière.' : result.undoRefusal}
        </Text>
      )}
    </>
  );
}
