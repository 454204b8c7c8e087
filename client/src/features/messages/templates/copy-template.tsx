import { Copy } from 'lucide-react';
import type { ReactNode } from 'react';
import { ConfirmButton } from '../../../shared/dialogs/confirm-button';
import { toast } from '../../../shared/feedback/toasts';
import { quote } from '../../../shared/format/text';
import { QUIET } from '../../../shared/layout/quiet-button';
import { useCreateTemplate } from '../../../shared/messages/use-create-template';
import type { PlatformTemplateCardFragment } from './platform-templates.generated';

const WELCOME =
  'Le premier modèle de bienvenue part tout seul à chaque place confirmée, si les paramètres le permettent.';

export function CopyTemplate({
  eventId,
  template,
}: {
  eventId: string;
  template: PlatformTemplateCardFragment;
}): ReactNode {
  const { title, type, content, sendBeforeDays } = template;
  const create = useCreateTemplate(eventId);
  return (
    <ConfirmButton
      {...QUIET}
      aria-label={`Copier ${title}`}
      question={`Copier ${quote(title)}\u00a0?`}
      consequence="Il rejoint les modèles de l’événement, où vous pourrez l’adapter."
      warning={type === 'WELCOME' && sendBeforeDays === null ? WELCOME : undefined}
      confirmLabel="Copier"
      onConfirm={() =>
        create({ title, type, content, sendBeforeDays }).then(() => toast('Modèle copié dans l’événement'))
      }
    >
      <Copy />
      Copier
    </ConfirmButton>
  );
}
