import { Button, Stack, Text } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import { FailureNotice } from '../../shared/feedback/notice';
import { describeJoining } from './describe-joining';
import { RefusableField } from './refusable-field';
import type { RegisterPanelFragment } from './register-panel.generated';
import { TierList } from './tier-list';
import { useRegister } from './use-register';
import { useTierChoice } from './use-tier-choice';
import { WRAPPING } from './wrapping';

interface Props {
  event: RegisterPanelFragment;
  /** Registers this child of the viewer's instead. */
  child?: { id: string; firstName: string };
  onJoined: () => void;
}

/** It can be filled in before registration opens, which leaves a single press for the rush. */
export default function JoinForm({ event, child, onJoined }: Props): ReactNode {
  const choice = useTierChoice(event);
  const { tier } = choice;
  const [accessCode, setAccessCode] = useState('');
  // Undefined until the server asks for it, which it seldom does.
  const [birthDate, setBirthDate] = useState<string>();
  const [triedId, setTriedId] = useState<string>();

  const register = useRegister(
    {
      eventId: event.id,
      tierId: tier?.id,
      accessCode: tier?.needsAccessCode ? accessCode : null,
      childId: child?.id,
      birthDate: birthDate || null,
    },
    onJoined,
  );
  const failure = triedId === tier?.id ? register.failure : undefined;
  const codeError = tier?.needsAccessCode ? failure?.fields.accessCode : undefined;
  const birthError = child ? undefined : failure?.fields.birthDate;
  if (birthError && birthDate === undefined) setBirthDate('');
  const { label, isPossible } = describeJoining(event, tier, child?.firstName);

  return (
    <Stack
      as="form"
      gap="3"
      onSubmit={(submission) => {
        submission.preventDefault();
        setTriedId(tier?.id);
        register.run();
      }}
    >
      <TierList {...choice} event={event} />
      {tier?.needsAccessCode && (
        <RefusableField
          label="Code d’accès"
          hint="L’équipe d’organisation le donne aux personnes concernées."
          autoComplete="off"
          autoCorrect="off"
          spellCheck={false}
          value={accessCode}
          error={codeError}
          onChange={setAccessCode}
        />
      )}
      {birthDate !== undefined && (
        <RefusableField
          label="Date de naissance"
          hint="Elle sera enregistrée dans votre profil."
          type="date"
          autoComplete="bday"
          min="1900-01-01"
          max="2999-12-31"
          value={birthDate}
          error={birthError}
          onChange={setBirthDate}
        />
      )}
      {tier?.availability === 'WAITING_LIST' && event.tiers.length > 1 && (
        <Text textStyle="sm" color="fg.muted">
          Une seule inscription par personne&nbsp;: pour prendre un autre tarif, il faudra d’abord quitter
          cette liste d’attente.
        </Text>
      )}
      <FailureNotice failure={(codeError ?? birthError) ? undefined : failure} />
      <Button
        type="submit"
        variant={event.viewerCan.edit && !child ? 'outline' : 'solid'}
        disabled={!isPossible || register.isRunning}
        loading={register.isRunning}
        loadingText="Inscription…"
        {...WRAPPING}
      >
        {label}
      </Button>
    </Stack>
  );
}
