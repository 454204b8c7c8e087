import type { ReactNode } from 'react';
import * as z from 'zod/mini';
import type { RecipientType, TemplateType } from '../../../../shared/api/schema.generated';
import { capitalize } from '../../../../shared/format/text';
import { requiredText } from '../../../../shared/forms/schema';
import { SelectField } from '../../../../shared/forms/select-field';
import { TextField } from '../../../../shared/forms/text-field';
import { useOutdateCompleteness } from '../../completeness/use-outdate-completeness';
import { ItemDialog } from '../list/item-dialog';
import { refetching } from '../refetching';
import {
  CommunicationsDocument,
  useCreateMessageTemplateMutation,
  useUpdateMessageTemplateMutation,
  type TemplateFormFragment,
} from './communications.generated';
import { TEMPLATE_TYPES, toAudiences } from './wording';

const readAudiences = (value: string): RecipientType[] => value.split(',') as RecipientType[];
const nameAudiences = (value: string): string => capitalize(toAudiences(readAudiences(value)));

const AUDIENCE_OPTIONS = ['PARTICIPANTS', 'ORGANIZERS', 'ORGANIZERS,PARTICIPANTS'].map((value) => ({
  value,
  label: nameAudiences(value),
}));
const TYPE_OPTIONS = Object.entries(TEMPLATE_TYPES).map(([value, label]) => ({ value, label }));

const schema = z.object({
  title: requiredText,
  type: z.custom<TemplateType>(),
  content: requiredText,
  audiences: z.pipe(z.string(), z.transform(readAudiences)),
  sendBeforeDays: z.pipe(
    z
      .string()
      .check(z.trim(), z.regex(/^(-?\d{1,9})?$/, 'Saisissez un nombre entier de jours, ou laissez vide.')),
    z.transform((text) => (text === '' ? null : Number(text))),
  ),
});

interface Props {
  eventId: string;
  template: TemplateFormFragment | undefined;
  onClose: () => void;
}

export function TemplateDialog({ eventId, template, onClose }: Props): ReactNode {
  const [create] = useCreateMessageTemplateMutation({
    ...refetching(CommunicationsDocument, eventId),
    onCompleted: useOutdateCompleteness(eventId),
  });
  const [update] = useUpdateMessageTemplateMutation();
  return (
    <ItemDialog
      what="un modèle"
      item={template}
      schema={schema}
      values={{
        title: template?.title ?? '',
        type: template?.type ?? 'OTHER',
        content: template?.content ?? '',
        audiences: template?.audiences.toSorted().join() ?? 'PARTICIPANTS',
        sendBeforeDays: String(template?.sendBeforeDays ?? ''),
      }}
      summarize={(values) => ({
        title: { label: 'Sujet', text: values.title },
        type: { label: 'Type', text: TEMPLATE_TYPES[values.type] },
        content: { label: 'Message', text: values.content },
        audiences: { label: 'À envoyer', text: nameAudiences(values.audiences) },
        sendBeforeDays: { label: 'Jours avant l’événement', text: values.sendBeforeDays },
      })}
      onCreate={(input) => create({ variables: { eventId, input } })}
      onUpdate={(variables) => update({ variables })}
      onClose={onClose}
    >
      {(control) => (
        <>
          <TextField control={control} name="title" label="Sujet" required />
          <SelectField control={control} name="type" label="Type" options={TYPE_OPTIONS} />
          <TextField control={control} name="content" label="Message" rows={6} required />
          <SelectField control={control} name="audiences" label="À envoyer" options={AUDIENCE_OPTIONS} />
          <TextField
            control={control}
            name="sendBeforeDays"
            label="Jours avant l’événement"
            hint={
              'Un simple repère\u00a0: un modèle ne part jamais tout seul. Pour le lendemain, saisissez -1.'
            }
          />
        </>
      )}
    </ItemDialog>
  );
}
