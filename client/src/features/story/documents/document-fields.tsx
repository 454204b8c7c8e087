import { Grid } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { Control } from 'react-hook-form';
import { DOCUMENT_KINDS } from '../../../shared/document-kinds';
import { SelectField } from '../../../shared/forms/select-field';
import { TextField } from '../../../shared/forms/text-field';
import { RichTextField } from '../editor/rich-text-field';
import { toOptions } from '../to-options';
import type { DocumentInput, DocumentValues } from './document-values';

interface Props {
  control: Control<DocumentValues, unknown, DocumentInput>;
  textHint: string;
  /** Its files. */
  children?: ReactNode;
}

export function DocumentFields({ control, textHint, children }: Props): ReactNode {
  return (
    <>
      <Grid templateColumns={{ base: 'minmax(0, 1fr)', sm: 'minmax(0, 1fr) 10rem' }} columnGap="3" rowGap="5">
        <TextField control={control} name="title" label="Titre" required />
        <SelectField control={control} name="kind" label="Type" options={toOptions(DOCUMENT_KINDS)} />
      </Grid>
      <RichTextField control={control} name="text" label="Texte" hint={textHint} rows={5} />
      {children}
      <RichTextField
        control={control}
        name="masterNotes"
        label="Note pour le MJ"
        hint="Seule l’équipe la lit&nbsp;: où le cacher, quand le remettre, ce qu’il prouve."
        rows={2}
      />
    </>
  );
}
