import { SimpleGrid, Text } from '@chakra-ui/react';
import { Pencil } from 'lucide-react';
import type { ReactNode } from 'react';
import { DialogButton } from '../../../shared/dialogs/dialog-button';
import { count } from '../../../shared/format/text';
import { timeZoneNote } from '../../../shared/format/time-zones';
import { ButtonLink } from '../../../shared/layout/button-link';
import { Detail } from '../../../shared/layout/details';
import { Panel } from '../../../shared/layout/panel';
import { Section } from '../../../shared/layout/section';
import { MODES, summarizeRules, toRuleValues } from './rule-values';
import { RulesDialog } from './rules-dialog';
import type { RegistrationRulesFragment } from './rules.generated';

interface Props {
  event: RegistrationRulesFragment;
  candidates: number;
}

export function Rules({ event, candidates }: Props): ReactNode {
  const rules = summarizeRules(toRuleValues(event));
  const edit = (
    <DialogButton
      aria-label="Modifier les règles"
      variant="outline"
      dialog={(close) => <RulesDialog event={event} candidates={candidates} onClose={close} />}
    >
      <Pencil />
      Modifier
    </DialogButton>
  );
  return (
    <Section title="Inscriptions" actions={edit}>
      <Panel>
        <SimpleGrid as="dl" columns={{ base: 1, sm: 2 }} gap="4">
          {(['registrationOpensAt', 'registrationDeadline'] as const).map((name) => (
            <Detail key={name} label={rules[name].label}>
              {rules[name].text}
              {event[name] && timeZoneNote(event.timeZone)}
            </Detail>
          ))}
          <Detail label={rules.registrationMode.label}>
            {rules.registrationMode.text}
            <Text textStyle="sm" color="fg.muted">
              {MODES[event.registrationMode].hint}
            </Text>
          </Detail>
          <Detail label={rules.hasWaitingList.label}>{rules.hasWaitingList.text}</Detail>
          <Detail label={rules.offersPaused.label}>{rules.offersPaused.text}</Detail>
        </SimpleGrid>
        {event.registrationMode === 'SELECTION' && candidates > 0 && (
          <ButtonLink
            to={`/events/${event.id}/manage/participants?view=list&status=pending`}
            alignSelf={{ md: 'start' }}
          >
            Examiner {count(candidates, 'candidature')}
          </ButtonLink>
        )}
      </Panel>
    </Section>
  );
}
