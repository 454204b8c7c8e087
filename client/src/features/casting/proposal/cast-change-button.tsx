import type { ButtonProps } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { ActionButton } from '../../../shared/action-button';
import { ConfirmButton } from '../../../shared/dialogs/confirm-button';
import { count } from '../../../shared/format/text';

interface Props extends ButtonProps {
  question: string;
  confirmLabel: string;
  sheetsAtStake: number;
  perform: () => Promise<unknown>;
}

/** Acts in one step, unless that takes a published sheet from someone. */
export function CastChangeButton({
  question,
  confirmLabel,
  sheetsAtStake,
  perform,
  ...button
}: Props): ReactNode {
  if (sheetsAtStake === 0) return <ActionButton {...button} perform={perform} />;
  const losers = count(
    sheetsAtStake,
    'personne perd aussitôt sa fiche',
    'personnes perdent aussitôt leur fiche',
  );
  return (
    <ConfirmButton
      {...button}
      question={question}
      consequence={`${losers}, déjà publiée. Aucun message n’est envoyé.`}
      confirmLabel={confirmLabel}
      onConfirm={perform}
    />
  );
}
