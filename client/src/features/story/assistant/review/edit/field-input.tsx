import type { ReactNode } from 'react';
import type { Control } from 'react-hook-form';
import { SelectField } from '../../../../../shared/forms/select-field';
import { TextField } from '../../../../../shared/forms/text-field';
import { RichTextField } from '../../../editor/rich-text-field';
import { TextListField } from '../../../editor/text-list-field';
import type { ReviewedFieldFragment } from '../review.generated';
import type { ItemValues } from './item-values';

const LISTS: Record<string, { label: string; theItem: string; addLabel: string }> = {
  motivations: { label: 'Motivation', theItem: 'la motivation', addLabel: 'Ajouter une motivation' },
  secrets: { label: 'Secret', theItem: 'le secret', addLabel: 'Ajouter un secret' },
  phases: { label: 'Phase', theItem: 'la phase', addLabel: 'Ajouter une phase' },
};

interface Props {
  field: ReviewedFieldFragment;
  control: Control<ItemValues, unknown, ItemValues>;
}

export function FieldInput({ field: { name, label, format, choices, proposed }, control }: Props): ReactNode {
  const common = { control, name, label };
  switch (format) {
    case 'LINE':
      return <TextField {...common} />;
    case 'PLAIN_TEXT':
    case 'MARKDOWN':
      return <TextField {...common} rows={4} />;
    case 'INTEGER':
      return <TextField {...common} inputMode="numeric" />;
    case 'TIME':
      return <TextField {...common} type="time" />;
    case 'CHOICE':
      return (
        <SelectField
          {...common}
          options={proposed.length > 0 ? choices : [{ value: '', label: '—' }, ...choices]}
        />
      );
    case 'STORY_TEXT':
      return <RichTextField {...common} />;
    case 'STORY_TEXTS':
      return <TextListField {...common} theItem="le texte" addLabel="Ajouter un texte" {...LISTS[name]} />;
  }
}
