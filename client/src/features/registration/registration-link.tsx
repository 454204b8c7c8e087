import { Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { ButtonLink } from '../../shared/layout/button-link';
import { useViewerId } from '../../shared/session/use-viewer-id';
import { ActionsRow } from './actions-row';
import { PARTS, TICKET_PART } from './parts';
import type { MyRegistrationFragment } from './register-panel.generated';

/** An open offer or a held seat comes before anything else. */
export function hasToDo({
  missing,
  awaitsAnswers,
  pendingReason,
  viewerCan,
}: MyRegistrationFragment): boolean {
  return (missing.length > 0 || awaitsAnswers) && !viewerCan.acceptOffer && pendingReason !== 'PAYMENT';
}

/** The way to a registration's page, which stands out while something is missing. */
export function RegistrationLink({ registration }: { registration: MyRegistrationFragment }): ReactNode {
  const { id, status, missing, awaitsAnswers, user } = registration;
  const owesAnswers = missing.some(({ kind }) => kind === 'ANSWERS');
  const owesMoney = missing.some(({ kind }) => kind === 'MONEY');
  const variant = owesMoney ? 'outline' : 'solid';
  const whose = user.id === useViewerId() ? 'mon' : 'son';
  const path = `/registrations/${id}`;
  if (registration.pendingReason === 'PAYMENT')
    return <ButtonLink to={path}>Payer {whose === 'mon' ? 'ma' : 'sa'} place</ButtonLink>;
  if (!hasToDo(registration)) {
    return (
      <ButtonLink to={status === 'CONFIRMED' ? `${path}#${TICKET_PART}` : path} variant="outline">
        Voir {whose} {status === 'CONFIRMED' ? 'billet' : 'inscription'}
      </ButtonLink>
    );
  }
  return (
    <Stack p="3" bg="accent.subtle" borderWidth="1px" borderColor="accent.muted" rounded="l2" textStyle="sm">
      <Text fontWeight="semibold">Reste à faire</Text>
      <Stack as="ul" gap="0.5" ps="5" listStyleType="disc">
        {awaitsAnswers && !owesAnswers && <li>Questionnaire (facultatif)</li>}
        {missing.map(({ label }) => (
          <li key={label}>{label}</li>
        ))}
      </Stack>
      <ActionsRow>
        {owesMoney && <ButtonLink to={`${path}#${PARTS.MONEY}`}>Payer</ButtonLink>}
        {owesAnswers || awaitsAnswers ? (
          <ButtonLink to={`${path}#${PARTS.ANSWERS}`} variant={variant}>
            Remplir le questionnaire
          </ButtonLink>
        ) : (
          <ButtonLink to={path} variant={variant}>
            Voir {whose} inscription
          </ButtonLink>
        )}
      </ActionsRow>
    </Stack>
  );
}
