import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import type { PlatformTemplateInput } from '../../../shared/api/schema.generated';
import { DialogButton } from '../../../shared/dialogs/dialog-button';
import { EditAndDelete } from '../../../shared/dialogs/edit-and-delete';
import { quote } from '../../../shared/format/text';
import { TemplateDialog, type Template } from '../../../shared/messages/template-dialog';
import { PlatformTemplates } from './platform-templates';
import {
  PlatformTemplatesDocument,
  useCreatePlatformTemplateMutation,
  useDeletePlatformTemplateMutation,
  useUpdatePlatformTemplateMutation,
} from './platform-templates.generated';

const REFRESH = { refetchQueries: [PlatformTemplatesDocument] };

function withoutAudiences({
  version,
  title,
  type,
  content,
  sendBeforeDays,
}: PlatformTemplateInput): PlatformTemplateInput {
  return { version, title, type, content, sendBeforeDays };
}

/** The platform's templates, for its admins. */
export function ManagedTemplates(): ReactNode {
  const [create] = useCreatePlatformTemplateMutation(REFRESH);
  const [update] = useUpdatePlatformTemplateMutation();
  const [remove] = useDeletePlatformTemplateMutation(REFRESH);

  const editor = (close: () => void, template?: Template): ReactNode => (
    <TemplateDialog
      eventId={null}
      template={template}
      onCreate={(input) => create({ variables: { input: withoutAudiences(input) } })}
      onUpdate={({ id, input }) => update({ variables: { id, input: withoutAudiences(input) } })}
      onClose={close}
    />
  );
  const add = (
    <DialogButton variant="outline" dialog={editor}>
      <Plus />
      Ajouter un modèle
    </DialogButton>
  );

  return (
    <PlatformTemplates eventId={null} canUse actions={add}>
      {(template) => (
        <EditAndDelete
          isCompact
          name={template.title}
          editor={(close) => editor(close, template)}
          question={`Supprimer ${quote(template.title)}\u00a0?`}
          consequence="Il ne sera plus proposé aux équipes. Les copies qu’elles en ont faites restent."
          onConfirm={() => remove({ variables: { id: template.id } })}
        />
      )}
    </PlatformTemplates>
  );
}
