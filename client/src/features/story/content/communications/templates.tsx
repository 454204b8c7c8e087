import { Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { Prose } from '../../../../shared/layout/prose';
import { Section } from '../../../../shared/layout/section';
import { StatusBadge } from '../../../../shared/layout/status-badge';
import { useOutdateCompleteness } from '../../completeness/use-outdate-completeness';
import { AddButton } from '../list/add-button';
import { ItemActions } from '../list/item-actions';
import { ItemEditor } from '../list/item-editor';
import { ItemList } from '../list/item-list';
import { ItemTitle } from '../list/item-title';
import { NEW, useEdited } from '../list/use-edited';
import { useDeleteMessageTemplateMutation, type PreparedMessagesFragment } from './communications.generated';
import { SendTemplate } from './send-template';
import { TemplateDialog } from './template-dialog';
import { describeDelay, TEMPLATE_TYPES, toAudiences } from './wording';

const TITLE = 'Modèles de message';

export interface MessageListProps {
  event: PreparedMessagesFragment;
  onReorder: (ids: string[]) => Promise<unknown>;
}

export function Templates({ event, onReorder }: MessageListProps): ReactNode {
  const { sendMessages } = event.viewerCan;
  const templates = event.messageTemplates ?? [];
  const [editedId, edit] = useEdited('TEMPLATE', templates);
  const [remove] = useDeleteMessageTemplateMutation({ onCompleted: useOutdateCompleteness(event.id) });
  return (
    <Section title={TITLE} actions={sendMessages && <AddButton what="un modèle" onClick={() => edit(NEW)} />}>
      <ItemList
        label={TITLE}
        items={templates}
        empty="Aucun modèle. Bienvenue, infos pratiques, remerciements… Un modèle s’écrit à l’avance et s’envoie le moment venu."
      >
        {(template) => (
          <>
            <ItemTitle
              isGenerated={template.isGenerated}
              badge={<StatusBadge label={TEMPLATE_TYPES[template.type]} color="gray" />}
            >
              {template.title}
            </ItemTitle>
            <Text textStyle="sm" color="fg.muted">
              À envoyer {toAudiences(template.audiences)}
              {template.sendBeforeDays !== null && `, ${describeDelay(template.sendBeforeDays)}`}.
            </Text>
            <Prose text={template.content} />
            {sendMessages && (
              <>
                <SendTemplate eventId={event.id} template={template} />
                <ItemActions
                  id={template.id}
                  name={template.title}
                  siblings={templates}
                  consequence="Ce modèle ne pourra pas être restauré. Les messages déjà envoyés restent."
                  onReorder={onReorder}
                  onEdit={() => edit(template.id)}
                  onDelete={() => remove({ variables: { id: template.id } })}
                />
              </>
            )}
          </>
        )}
      </ItemList>
      <ItemEditor editedId={sendMessages ? editedId : undefined} items={templates}>
        {(template) => <TemplateDialog eventId={event.id} template={template} onClose={() => edit()} />}
      </ItemEditor>
    </Section>
  );
}
