import type { ReactNode } from 'react';
import * as z from 'zod/mini';
import type { RecipientType, TemplateType } from '../api/schema.generated';
import { capitalize } from '../format/text';
import { requiredText } from '../forms/schema';
import { SelectField } from '../forms/select-field';
import { TextField } from '../forms/text-field';
import { ItemDialog, type ItemDialogProps } from '../items/item-dialog';
import type { TemplateFormFragment } from './event-templates.generated';
import { MessageField } from './message-field';
import { VariableTextField } from './variable-text-field';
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

/** An event's, or the platform's, which has no audience. */
export type Template = Pick<
  TemplateFormFragment,
  'id' | 'version' | 'title' | 'type' | 'content' | 'sendBeforeDays'
> &
  Partial<Pick<TemplateFormFragment, 'audiences'>>;

interface Props extends Pick<
  ItemDialogProps<z.input<typeof schema>, z.output<typeof schema>>,
  'onCreate' | 'onUpdate' | 'onClose'
> {
  eventId: string | null;
  template: Template | undefined;
}

export function TemplateDialog({ eventId, template, ...handlers }: Props): ReactNode {
  const scope = { eventId, ofAnyEvent: eventId === null };
  return (
    <ItemDialog
      what="un modèle"
      item={template}
      schema={schema}
      values={{
        title: template?.title ?? '',
        type: template?.type ?? 'OTHER',
        content: template?.content ?? '',
        audiences: template?.audiences?.toSorted().join() ?? 'PARTICIPANTS',
        sendBeforeDays: String(template?.sendBeforeDays ?? ''),
      }}
      summarize={(values) => ({
        title: { label: 'Sujet', text: values.title },
        type: { label: 'Type', text: TEMPLATE_TYPES[values.type] },
        content: { label: 'Message', text: values.content },
        audiences: { label: 'À envoyer', text: nameAudiences(values.audiences) },
        sendBeforeDays: { label: 'Jours avant l’événement', text: values.sendBeforeDays },
      })}
      {...handlers}
    >
      {(control) => (
        <>
          <VariableTextField scope={scope} control={control} name="title" label="Sujet" required />
          <SelectField control={control} name="type" label="Type" options={TYPE_OPTIONS} />
          <MessageField scope={scope} control={control} name="content" label="Message" required />
          {eventId && (
            <SelectField control={control} name="audiences" label="À envoyer" options={AUDIENCE_OPTIONS} />
          )}
          <TextField
            control={control}
            name="sendBeforeDays"
            label="Jours avant l’événement"
            hint="Proposé au moment de l’envoi. Pour le lendemain, saisissez -1. Si ce champ est vide, le premier modèle de bienvenue d’un événement part tout seul à chaque place confirmée."
          />
        </>
      )}
    </ItemDialog>
  );
}
