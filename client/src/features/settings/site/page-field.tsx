import { Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useWatch, type FieldValues } from 'react-hook-form';
import type { FieldProps } from '../../../shared/forms/field-frame';
import { TextField } from '../../../shared/forms/text-field';
import { Disclosure } from '../../../shared/layout/disclosure';
import { Markdown } from '../../../shared/layout/markdown';

/** A public page's text, and how it will look. */
export function PageField<Values extends FieldValues, Input>(props: FieldProps<Values, Input>): ReactNode {
  const text = String(useWatch({ control: props.control, name: props.name }));
  return (
    <div>
      <TextField {...props} rows={5} />
      <Disclosure summary="Aperçu">
        {text.trim() ? (
          <Markdown text={text} />
        ) : (
          <Text color="fg.muted">La page dira qu’elle n’est pas encore rédigée.</Text>
        )}
      </Disclosure>
    </div>
  );
}
