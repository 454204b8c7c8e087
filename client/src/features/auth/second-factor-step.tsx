import { Button } from '@chakra-ui/react';
import { useEffect, useState, type ReactNode } from 'react';
import * as z from 'zod/mini';
import { CodeField } from '../../shared/forms/credential-fields';
import { Form } from '../../shared/forms/form';
import { requiredText } from '../../shared/forms/schema';
import { useApiForm } from '../../shared/forms/use-api-form';

const schema = z.object({ code: requiredText });

const FROM_APP = { hint: 'Les six chiffres qu’affiche votre application d’authentification.' };
const FROM_PAPER = {
  label: 'Code de secours',
  hint: 'L’un des codes reçus à l’activation de la double authentification. Chacun ne sert qu’une fois.',
  inputMode: 'text',
} as const;

interface Props {
  onSubmit: (input: { code: string }) => Promise<void>;
  onBack: () => void;
}

export function SecondFactorStep({ onSubmit, onBack }: Props): ReactNode {
  const [isRecovering, setIsRecovering] = useState(false);
  const form = useApiForm({ schema, initialValues: { code: '' }, onSubmit });
  const { setFocus } = form;
  // The button that led here is gone, and the keyboard's place with it.
  useEffect(() => setFocus('code'), [setFocus, isRecovering]);

  function switchKindOfCode(): void {
    form.reset();
    setIsRecovering(!isRecovering);
  }

  return (
    <>
      <Form
        form={form}
        submitLabel="Valider"
        secondaryAction={
          <Button variant="outline" colorPalette="gray" onClick={onBack}>
            Revenir
          </Button>
        }
      >
        <CodeField control={form.control} name="code" {...(isRecovering ? FROM_PAPER : FROM_APP)} />
      </Form>
      <Button variant="ghost" onClick={switchKindOfCode}>
        {isRecovering ? 'Utiliser mon application' : 'Utiliser un code de secours'}
      </Button>
    </>
  );
}
