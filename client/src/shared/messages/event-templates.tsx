import { Send } from 'lucide-react';
import type { ReactNode } from 'react';
import { toFailure } from '../api/failure';
import { useOutdateCompleteness } from '../api/use-outdate-completeness';
import { Notice } from '../feedback/notice';
import { AddButton } from '../items/add-button';
import { ItemActions } from '../items/item-actions';
import { ItemEditor, NEW } from '../items/item-editor';
import { ItemList } from '../items/item-list';
import { ButtonLink } from '../layout/button-link';
import { Section } from '../layout/section';
import { useComposeAddress } from './use-compose-address';
import {
  useDeleteMessageTemplateMutation,
  useReorderTemplatesMutation,
  useUpdateMessageTemplateMutation,
  useWelcomeTemplateQuery,
  WelcomeTemplateDocument,
  type EventTemplatesFragment,
  type TemplateFormFragment,
  type WelcomeTemplateQuery,
} from './event-templates.generated';
import { TemplateCard } from './template-card';
import { TemplateDialog } from './template-dialog';
import { useCreateTemplate } from './use-create-template';
import { describeDelay, toAudiences } from './wording';

const TITLE = 'Modèles de message';

/** Any change may make another template the one that welcomes. */
const REFRESH = { refetchQueries: [WelcomeTemplateDocument] };

function describePlan(
  { id, audiences, sendBeforeDays }: TemplateFormFragment,
  settings: WelcomeTemplateQuery['communicationSettings'],
): string {
  if (settings?.welcomeTemplate?.id !== id)
    return `À envoyer ${toAudiences(audiences)}${sendBeforeDays === null ? '' : `, ${describeDelay(sendBeforeDays)}`}.`;
  return settings.welcomeMessages
    ? 'Part tout seul à chaque personne dont la place est confirmée.'
    : 'Ne part pas tout seul\u00a0: les messages de bienvenue sont désactivés dans les paramètres des communications.';
}

interface Props {
  event: EventTemplatesFragment;
  /** A template's id, or NEW. */
  editedId: string | undefined;
  onEdit: (id?: string) => void;
  isFolded?: boolean;
}

export function EventTemplates({ event, editedId, onEdit, isFolded }: Props): ReactNode {
  const { id: eventId } = event;
  const { sendMessages } = event.viewerCan;
  const templates = event.messageTemplates ?? [];
  const composeAddress = useComposeAddress(eventId);
  const welcome = useWelcomeTemplateQuery({ variables: { eventId, sendMessages } });
  const create = useCreateTemplate(eventId);
  const [update] = useUpdateMessageTemplateMutation(REFRESH);
  const [reorder] = useReorderTemplatesMutation(REFRESH);
  const [remove] = useDeleteMessageTemplateMutation({
    ...REFRESH,
    onCompleted: useOutdateCompleteness(eventId),
  });
  return (
    <Section
      title={TITLE}
      actions={sendMessages && <AddButton what="un modèle" onClick={() => onEdit(NEW)} />}
    >
      {welcome.error && (
        <Notice status="warning" title="Impossible de savoir quel modèle de bienvenue part tout seul.">
          {toFailure(welcome.error).message}
        </Notice>
      )}
      <ItemList
        label={TITLE}
        items={templates}
        empty="Aucun modèle. Bienvenue, infos pratiques, remerciements… Un modèle s’écrit à l’avance et s’envoie le moment venu."
      >
        {(template) => (
          <>
            <TemplateCard
              template={template}
              plan={describePlan(template, welcome.data?.communicationSettings)}
              isFolded={isFolded}
            />
            {sendMessages && (
              <>
                <ButtonLink
                  to={composeAddress({ template: template.id })}
                  variant="subtle"
                  alignSelf="start"
                  aria-label={`Envoyer ${template.title}`}
                >
                  <Send />
                  Envoyer…
                </ButtonLink>
                <ItemActions
                  eventId={eventId}
                  id={template.id}
                  name={template.title}
                  siblings={templates}
                  consequence="Ce modèle ne pourra pas être restauré. Les messages déjà envoyés restent."
                  onReorder={(ids) => reorder({ variables: { eventId, ids } })}
                  onEdit={() => onEdit(template.id)}
                  onDelete={() => remove({ variables: { id: template.id } })}
                />
              </>
            )}
          </>
        )}
      </ItemList>
      <ItemEditor editedId={sendMessages ? editedId : undefined} items={templates}>
        {(template) => (
          <TemplateDialog
            eventId={eventId}
            template={template}
            onCreate={create}
            onUpdate={(variables) => update({ variables })}
            onClose={() => onEdit()}
          />
        )}
      </ItemEditor>
    </Section>
  );
}
