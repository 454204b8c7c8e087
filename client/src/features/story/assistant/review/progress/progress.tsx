import { Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { ConfirmButton } from '../../../../../shared/dialogs/confirm-button';
import { Notice } from '../../../../../shared/feedback/notice';
import { Panel } from '../../../../../shared/layout/panel';
import { Meter } from '../../../completeness/meter';
import { STAGES } from '../stages';
import { useCancelProposalMutation, type ProposalProgressFragment } from './progress.generated';
import { StageSteps } from './stage-steps';
import { countDone, formatSteps } from './step-count';

const clock = new Intl.DateTimeFormat('fr-FR', { timeStyle: 'medium' });

export function Progress({ proposal }: { proposal: ProposalProgressFragment }): ReactNode {
  const { id, steps, problem, retryAt } = proposal;
  const [cancel] = useCancelProposalMutation();
  const current = steps.find(({ status }) => status !== 'DONE');
  const stage = STAGES.find(({ id }) => id === current?.stage);
  return (
    <Panel maxW="2xl" gap="5">
      <Stack gap="2">
        {/* It names the stage: a screen reader would not keep up with each step. */}
        <Text role="status" fontFamily="heading" fontWeight="semibold" textStyle="lg">
          Écriture en cours{stage && `\u00a0: ${stage.label}`}
        </Text>
        <Meter
          label={formatSteps(steps)}
          percent={Math.floor((100 * countDone(steps)) / Math.max(steps.length, 1))}
          color="accent"
        />
      </Stack>
      {problem && (
        <Notice
          status="warning"
          title={`Nouvel essai automatique${retryAt ? ` à ${clock.format(new Date(retryAt))}` : ''}`}
        >
          {problem}
        </Notice>
      )}
      <Stack as="ol" aria-label="Étapes" gap="1">
        {STAGES.map((each) => {
          const own = steps.filter((step) => step.stage === each.id);
          return own.length > 0 && <StageSteps key={each.id} stage={each} steps={own} />;
        })}
      </Stack>
      <Text textStyle="sm" color="fg.muted">
        Vous pouvez quitter cette page et y revenir&nbsp;: l’écriture continue, et la proposition vous attend
        dans l’onglet Ultimate AI. Rien ne change dans l’histoire sans votre accord.
      </Text>
      <ConfirmButton
        variant="outline"
        colorPalette="gray"
        alignSelf="start"
        question={'Arrêter l’écriture\u00a0?'}
        consequence="Seules les étapes terminées vous sont décomptées. Vous pourrez relire ce qu’elles ont écrit, ou reprendre plus tard."
        confirmLabel="Arrêter"
        onConfirm={() => cancel({ variables: { id } })}
      >
        Annuler
      </ConfirmButton>
    </Panel>
  );
}
