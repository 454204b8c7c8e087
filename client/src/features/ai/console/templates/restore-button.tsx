import type { ReactNode } from 'react';
import { ConfirmButton } from '../../../../shared/dialogs/confirm-button';
import { toast } from '../../../../shared/feedback/toasts';
import { quote } from '../../../../shared/format/text';
import { QUIET } from '../../../../shared/layout/quiet-button';
import { useRestorePromptTemplateMutation, type TemplateCardFragment } from './templates.generated';

export function RestoreButton({ template: { id, title } }: { template: TemplateCardFragment }): ReactNode {
  const [restore] = useRestorePromptTemplateMutation();
  return (
    <ConfirmButton
      {...QUIET}
      aria-label={`Restaurer\u00a0: ${title}`}
      question={`Restaurer ${quote(title)}\u00a0?`}
      consequence="Son texte et son estimation de tokens reprennent leur valeur par défaut. La version modifiée sera perdue."
      confirmLabel="Restaurer"
      onConfirm={() => restore({ variables: { id } }).then(() => toast('Template restauré'))}
    >
      Restaurer
    </ConfirmButton>
  );
}
