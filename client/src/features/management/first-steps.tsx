import { Stack } from '@chakra-ui/react';
import { Drama, UserPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Section } from '../../shared/layout/section';
import { TaskLink } from '../../shared/layout/task-link';
import type { FirstStepsFragment } from './first-steps.generated';

/** The way in, for the team of a game that has nobody yet. */
export default function FirstSteps({ event: { id, viewerCan } }: { event: FirstStepsFragment }): ReactNode {
  return (
    <Section title="Pour commencer">
      <Stack gap="2">
        {viewerCan.writeStory && (
          <TaskLink to={`/events/${id}?tab=characters`} mark={<Drama size={20} />}>
            Ajouter les personnages&nbsp;: déposer leurs PDF ou les écrire
          </TaskLink>
        )}
        {viewerCan.manageRegistrations && (
          <TaskLink to={`/events/${id}/manage/participants`} mark={<UserPlus size={20} />}>
            Faire venir les joueurs
          </TaskLink>
        )}
      </Stack>
    </Section>
  );
}
