import { Button, Flex } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useController } from 'react-hook-form';
import * as z from 'zod/mini';
import { toast } from '../../../shared/feedback/toasts';
import { quote } from '../../../shared/format/text';
import { Form } from '../../../shared/forms/form';
import { RadioCards } from '../../../shared/forms/radio-cards';
import { requiredText } from '../../../shared/forms/schema';
import { TextField } from '../../../shared/forms/text-field';
import { useApiForm } from '../../../shared/forms/use-api-form';
import { MOVES_OTHERS } from '../moves-others';
import { KINDS, type Kind } from './kinds';
import { useCreateTeamColumnMutation } from './team-columns.generated';

const SUGGESTIONS: { name: string; kind: Kind }[] = [
  { name: 'Adhésion', kind: 'requirement' },
  { name: 'Numéro d’assurance', kind: 'requirement' },
  { name: 'Autorisation papier', kind: 'requirement' },
  { name: 'Dortoir', kind: 'text' },
  { name: 'Navette', kind: 'text' },
];

const schema = z.object({ name: requiredText, kind: z.enum(['requirement', 'text']) });

export function NewColumnForm({ eventId, taken }: { eventId: string; taken: string[] }): ReactNode {
  const [create] = useCreateTeamColumnMutation(MOVES_OTHERS);
  const form = useApiForm({
    schema,
    initialValues: { name: '', kind: 'requirement' },
    async onSubmit({ name, kind }) {
      await create({ variables: { eventId, name, isRequirement: kind === 'requirement' } });
      toast(`Colonne ${quote(name)} créée`);
      form.reset({ name: '', kind });
    },
  });
  const { field } = useController({ control: form.control, name: 'kind' });

  return (
    <Form form={form} submitLabel="Créer">
      <TextField control={form.control} name="name" label="Nom de la nouvelle colonne" required />
      <Flex role="group" aria-label="Suggestions" gap="2" mt="-2" wrap="wrap" _empty={{ display: 'none' }}>
        {SUGGESTIONS.filter(({ name }) => !taken.includes(name)).map((suggestion) => (
          <Button
            key={suggestion.name}
            variant="subtle"
            colorPalette="gray"
            px="3"
            rounded="full"
            onClick={() => form.reset(suggestion)}
          >
            {suggestion.name}
          </Button>
        ))}
      </Flex>
      <RadioCards label="Type" options={KINDS} value={field.value} onChange={field.onChange} />
    </Form>
  );
}
