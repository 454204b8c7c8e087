import { chakra, Stack } from '@chakra-ui/react';
import { useRef, useState, type ReactNode } from 'react';
import { useIsSignedIn } from '../../shared/session/session';
import { AccessCodeField } from './access-code-field';
import { JoinButton } from './join-button';
import type { RegisterPanelFragment } from './register-panel.generated';
import { TierCard } from './tier-card';
import { useRegister } from './use-register';

/** It can be filled in before registration opens, which leaves a single press for the rush. */
export default function TierForm({ event }: { event: RegisterPanelFragment }): ReactNode {
  const isSignedIn = useIsSignedIn();
  const [chosenId, setChosenId] = useState<string>();
  const [accessCode, setAccessCode] = useState('');
  const panel = useRef<Element>(null);
  const [triedId, setTriedId] = useState<string>();

  const tiers = event.tiers.filter(({ quota }) => quota !== 0);
  const tier = tiers.length === 1 ? tiers[0] : tiers.find(({ id }) => id === chosenId);
  const asksForCode = isSignedIn && tier?.needsAccessCode;
  const register = useRegister(
    { eventId: event.id, tierId: tier?.id, accessCode: asksForCode ? accessCode : null },
    // The answer is much shorter than the list that it replaces, and would be left above the screen.
    () => panel.current?.scrollIntoView(),
  );
  const failure = triedId === tier?.id ? register.failure : undefined;
  const codeError = asksForCode ? failure?.fields.accessCode : undefined;

  return (
    <Stack
      as="form"
      gap="3"
      // Seat counts keep moving, and would be read out each time.
      aria-live="off"
      onSubmit={(submission) => {
        submission.preventDefault();
        panel.current = submission.currentTarget.closest('section');
        setTriedId(tier?.id);
        register.run();
      }}
    >
      <chakra.fieldset minW="0">
        <chakra.legend mb="1.5" textStyle="sm" fontWeight="medium">
          Tarif
        </chakra.legend>
        <Stack gap="2">
          {tiers.map((each) => (
            <TierCard
              key={each.id}
              tier={each}
              eventReason={event.closedReason}
              isChosen={each === tier}
              onChoose={() => setChosenId(each.id)}
            />
          ))}
        </Stack>
      </chakra.fieldset>
      {asksForCode && <AccessCodeField value={accessCode} error={codeError} onChange={setAccessCode} />}
      <JoinButton
        type="submit"
        event={event}
        tier={tier}
        register={{ isRunning: register.isRunning, failure: codeError ? undefined : failure }}
      />
    </Stack>
  );
}
