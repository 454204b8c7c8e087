import { Button, Flex, SimpleGrid, Text } from '@chakra-ui/react';
import type { Editor } from '@tiptap/core';
import { use, useState, type ReactNode } from 'react';
import * as z from 'zod/mini';
import { FormDialog } from '../../../../shared/dialogs/form-dialog';
import { optionalText } from '../../../../shared/forms/schema';
import { SelectField } from '../../../../shared/forms/select-field';
import { TextField } from '../../../../shared/forms/text-field';
import { useApiForm } from '../../../../shared/forms/use-api-form';
import { CastContext } from '../../../../shared/story-text/cast-context';
import type { Agreement } from '../../../../shared/story-text/syntax';
import { characterOptions } from '../../character-options';
import { selectedText } from './selected-text';

const COMMON = [
  ['il', 'elle', 'iel'],
  ['le', 'la', 'lae'],
  ['lui', 'elle', 'ellui'],
  ['un', 'une', 'un·e'],
  ['', 'e', '·e'],
];

const wording = z
  .string()
  .check(z.regex(/^[^{}|]*$/, 'Retirez les signes «\u00a0{\u00a0», «\u00a0}\u00a0» et «\u00a0|\u00a0».'));

const schema = z
  .object({ male: wording, female: wording, neutral: wording, characterId: optionalText })
  .check(
    z.refine(({ male, female, neutral }) => (male + female + neutral).trim() !== '', {
      path: ['male'],
      error: 'Écrivez au moins une forme.',
    }),
  );

function toValues(
  [male = '', female = '', neutral = '']: string[],
  characterId?: string | null,
): z.input<typeof schema> {
  return { male, female, neutral, characterId: characterId ?? '' };
}

/** Edits the selected mark, or makes one from the selected word. */
export function AgreementDialog({ editor, onClose }: { editor: Editor; onClose: () => void }): ReactNode {
  const characters = [...(use(CastContext)?.names ?? [])].map(([id, name]) => ({ id, name }));
  const [edited] = useState(() => editor.getAttributes('agreement') as Partial<Agreement>);
  const word = selectedText(editor);
  const known = characters.find(({ id }) => id === edited.characterId);
  const form = useApiForm({
    schema,
    initialValues: toValues(edited.forms ?? [word, word, word], known?.id),
    onSubmit({ male, female, neutral, characterId }) {
      editor.commands.insertContent({
        type: 'agreement',
        attrs: { forms: [male, female, neutral], characterId },
      });
      onClose();
      return Promise.resolve();
    },
  });
  const { control } = form;
  return (
    <FormDialog
      title="Accord en genre"
      form={form}
      submitLabel={edited.forms ? 'Modifier l’accord' : 'Insérer l’accord'}
      onClose={onClose}
    >
      <Text textStyle="sm" color="fg.muted">
        Chaque fiche prend la forme du genre dans lequel le personnage est joué. Vous pouvez aussi taper{' '}
        {'{né|née|né·e}'} dans le texte.
      </Text>
      <Flex role="group" aria-label="Accords courants" gap="2" wrap="wrap" colorPalette="gray">
        {COMMON.map((forms) => (
          <Button
            key={forms.join()}
            variant="subtle"
            px="3"
            onClick={() => form.reset(toValues(forms, form.getValues('characterId')))}
          >
            {forms.join('|')}
          </Button>
        ))}
      </Flex>
      <SimpleGrid columns={{ base: 1, sm: 3 }} gap="3">
        <TextField control={control} name="male" label="Masculin" />
        <TextField control={control} name="female" label="Féminin" />
        <TextField control={control} name="neutral" label="Neutre" />
      </SimpleGrid>
      <SelectField
        control={control}
        name="characterId"
        label="S’accorde avec"
        options={characterOptions(characters, 'Le personnage de la fiche')}
      />
    </FormDialog>
  );
}
