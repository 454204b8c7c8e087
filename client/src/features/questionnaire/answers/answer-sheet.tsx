import { Button, Heading, Text } from '@chakra-ui/react';
import { Pencil } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { Panel } from '../../../shared/layout/panel';
import { Section } from '../../../shared/layout/section';
import { AnswerForm } from './answer-form';
import { AnswerList } from './answer-list';
import { arrangeAnswers, type AnswerLine, type Respondent } from './arrange-answers';
import { describeAccess } from './describe-access';

interface Props {
  registration: Respondent;
  asTeam: boolean;
}

function awaitsAnswers(lines: AnswerLine[]): boolean {
  return (
    lines.every(({ answer }) => !answer) ||
    lines.some(({ question, answer }) =>
      answer ? question.kind === 'CONSENT' && answer.askedAs !== null : question.isRequired,
    )
  );
}

/** A player who has something left to answer finds the form open. Everyone else reads first. */
export function AnswerSheet({ registration, asTeam }: Props): ReactNode {
  const { readable, current, former } = arrangeAnswers(registration, asTeam);
  const editable = asTeam ? readable.filter(({ kind }) => kind !== 'CONSENT') : readable;
  const canEdit = registration.viewerCan.answer && editable.length > 0;
  const [wantsForm, setWantsForm] = useState<boolean>();
  const isEditing = canEdit && (wantsForm ?? (!asTeam && awaitsAnswers(current)));
  const panel = useRef<HTMLDivElement>(null);

  const lines = registration.status === 'CANCELLED' ? current.filter(({ answer }) => answer) : current;
  if (lines.length + former.length === 0) return null;

  function showForm(isShown: boolean): void {
    setWantsForm(isShown);
    // The button that has the focus is about to go.
    panel.current?.focus({ preventScroll: true });
    if (!isShown) panel.current?.parentElement?.scrollIntoView();
  }

  const edit = canEdit && !isEditing && (
    <Button aria-label="Modifier les réponses" variant="outline" onClick={() => showForm(true)}>
      <Pencil />
      Modifier
    </Button>
  );
  return (
    <Section title="Questionnaire" actions={edit}>
      <Panel ref={panel} tabIndex={-1} outline="none">
        <Text textStyle="sm" color="fg.muted" _empty={{ display: 'none' }}>
          {describeAccess(registration, { asTeam, isEditing })}
        </Text>
        {isEditing ? (
          <AnswerForm
            registration={registration}
            editable={editable}
            asTeam={asTeam}
            onClose={() => showForm(false)}
          />
        ) : (
          <AnswerList lines={lines} />
        )}
        {!isEditing && former.length > 0 && (
          <>
            <Heading as="h3" size="md" mt="2">
              Questions qui ne sont plus posées
            </Heading>
            <AnswerList lines={former} />
          </>
        )}
      </Panel>
    </Section>
  );
}
