import type { ReactNode } from 'react';
import { QuestionnaireBuilder } from '../../features/questionnaire/builder/builder';
import { ManageFrame } from './manage-frame';

export default function QuestionnairePage(): ReactNode {
  return (
    <ManageFrame title="Questionnaire" needs="manageRegistrations">
      {(event) => <QuestionnaireBuilder eventId={event.id} />}
    </ManageFrame>
  );
}
