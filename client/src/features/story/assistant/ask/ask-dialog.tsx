import { Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import { toFailure } from '../../../../shared/api/failure';
import type { ProposalTask } from '../../../../shared/api/schema.generated';
import { FormDialog } from '../../../../shared/dialogs/form-dialog';
import { QueryResult } from '../../../../shared/feedback/query-result';
import { inSentence } from '../../../../shared/format/names';
import { useApiForm } from '../../../../shared/forms/use-api-form';
import { openSavers } from '../../editor/open-savers';
import { AskFields } from './ask-fields';
import { AskTerms } from './ask-terms';
import { askSchema, initialValues } from './ask-values';
import { useAskContextQuery, useProposeMutation } from './ask.generated';
import { Cost } from './cost';
import { EventSummary } from './event-summary';
import { hasStory } from './has-story';
import { TASKS } from './tasks';

export interface Ask {
  eventId: string;
  /** ENRICH stands for IMPROVE once the event has a story. */
  task: ProposalTask;
  /** The one to whom REPAIR gives more play. */
  character?: { id: string; name: string };
  /** Replaces the number that the task starts with. */
  characterCount?: number;
}

function failureTitleOf(task: ProposalTask): string {
  if (task === 'ENRICH' || task === 'IMPROVE') return 'Erreur lors de l’enrichissement de l’événement';
  return `Erreur lors de la génération du ${TASKS[task].scope === 'field' ? 'champ' : 'contenu'}`;
}

export default function AskDialog({ onClose, ...ask }: Ask & { onClose: () => void }): ReactNode {
  const { eventId, character } = ask;
  const navigate = useNavigate();
  const { pathname, search } = useLocation();
  const context = useAskContextQuery({ variables: { eventId } });
  const [propose] = useProposeMutation();
  const known = (context.data ?? context.previousData)?.event;
  const task = ask.task === 'ENRICH' && hasStory(known?.ultimateAIContent) ? 'IMPROVE' : ask.task;
  const look = TASKS[task];
  const subject = { task, characterIds: character && [character.id] };

  const form = useApiForm({
    schema: askSchema(look),
    initialValues: initialValues(ask.characterCount ?? look.count?.initial),
    async onSubmit(options) {
      // The assistant must start from what was just typed behind this dialog.
      await Promise.all([...openSavers.values()].map(({ save }) => save()));
      try {
        const { data } = await propose({ variables: { eventId, input: { ...subject, ...options } } });
        const state = { from: pathname + search };
        await navigate(`/events/${eventId}/proposals/${data?.propose.id}`, { state });
        onClose();
      } catch (error) {
        // A refusal may mean that the balance has moved, or that someone has enriched the event.
        if (toFailure(error).code) context.refetch().catch(() => undefined);
        throw error;
      }
    },
  });

  return (
    <FormDialog
      title={`Génération IA Ultimate - ${character ? 'Donner du jeu' : look.name}`}
      form={form}
      submitLabel={look.submitLabel ?? 'Lancer la génération'}
      busyLabel="Génération en cours…"
      failureTitle={failureTitleOf(task)}
      isWaiting={!known}
      onClose={onClose}
    >
      <Text>
        {character
          ? `De nouvelles relations et une part dans les intrigues pour ${inSentence(character.name)}.`
          : look.writes}
      </Text>
      <QueryResult query={context}>
        {({ event, aiEngine, myAiCredits }) =>
          event ? (
            <>
              {look.scope !== 'field' && <EventSummary event={event} />}
              <AskFields control={form.control} look={look} event={event} engine={aiEngine} />
              <AskTerms engine={aiEngine} sendsSecrets={look.scope === 'secret'} />
              <Cost eventId={eventId} subject={subject} form={form} balance={myAiCredits.remaining} />
            </>
          ) : (
            <Text role="alert">Cet événement n’est plus accessible.</Text>
          )
        }
      </QueryResult>
    </FormDialog>
  );
}
