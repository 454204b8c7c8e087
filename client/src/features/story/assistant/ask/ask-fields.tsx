import { Box, SimpleGrid, Stack } from '@chakra-ui/react';
import { useEffect, useRef, type ReactNode } from 'react';
import { useFormState, type Control } from 'react-hook-form';
import { SelectField } from '../../../../shared/forms/select-field';
import { TextField } from '../../../../shared/forms/text-field';
import { Disclosure } from '../../../../shared/layout/disclosure';
import type { AskOptions, AskValues } from './ask-values';
import type { AskedEventFragment, EngineFragment } from './ask.generated';
import type { TaskLook } from './tasks';

const options = (labels: Record<string, string>): { value: string; label: string }[] =>
  Object.entries(labels).map(([value, label]) => ({ value, label }));

const COMPLEXITIES = options({ SIMPLE: 'Simple', MEDIUM: 'Moyenne', COMPLEX: 'Complexe' });
const FOCUSES = options({ CHARACTERS: 'Personnages', SCENARIO: 'Scénario', BALANCED: 'Équilibré' });
const STYLES = options({
  DRAMATIC: 'Dramatique',
  MYSTERIOUS: 'Mystérieux',
  EPIC: 'Épique',
  INTIMATE: 'Intimiste',
});

interface Props {
  control: Control<AskValues, unknown, AskOptions>;
  look: TaskLook;
  event: AskedEventFragment;
  engine: EngineFragment;
}

export function AskFields({ control, look: { count, scope }, event, engine }: Props): ReactNode {
  const { errors, submitCount } = useFormState({ control });
  const folded = useRef<HTMLDivElement>(null);
  const hidesError = Boolean(errors.secretContext ?? errors.seed);
  useEffect(() => {
    if (hidesError) folded.current?.querySelector('details')?.setAttribute('open', '');
  }, [hidesError, submitCount]);

  const hasSecrets = scope === 'secret';
  const hasSeed = engine.provider === 'BUILT_IN';
  const missing = event.ultimateAIContent.missingCharacterCount ?? 0;
  const ifEmpty = count?.whenEmpty
    ? ''
    : ` Vide\u00a0: autant qu’il en manque pour vos joueurs (${missing}).`;
  return (
    <>
      <SimpleGrid columns={{ base: 1, sm: hasSecrets ? 2 : 1 }} gap="4">
        {count && (
          <TextField
            control={control}
            name="characterCount"
            label="Nombre de personnages"
            hint={`De ${count.least} à ${count.most}.${ifEmpty}`}
            inputMode="numeric"
          />
        )}
        {hasSecrets && (
          <SelectField control={control} name="complexity" label="Complexité" options={COMPLEXITIES} />
        )}
        {count && <SelectField control={control} name="focus" label="Focus principal" options={FOCUSES} />}
        <SelectField control={control} name="style" label="Style narratif" options={STYLES} />
      </SimpleGrid>
      <TextField
        control={control}
        name="context"
        label="Contexte additionnel"
        hint={'Facultatif. Il inspire aussi les textes publics\u00a0: n’y mettez aucun secret.'}
        rows={2}
      />
      {(hasSecrets || hasSeed) && (
        <Box ref={folded} my="-3">
          <Disclosure summary="Options avancées">
            <Stack gap="4">
              {hasSecrets && (
                <TextField
                  control={control}
                  name="secretContext"
                  label="Contexte secret"
                  hint="Le coupable, la vérité cachée… Il ne sert à écrire aucun texte public."
                  rows={2}
                />
              )}
              {hasSeed && (
                <TextField
                  control={control}
                  name="seed"
                  label="Graine du tirage"
                  hint={
                    'Le même nombre, sur la même histoire, redonne le même résultat. Vide\u00a0: au hasard.'
                  }
                  inputMode="numeric"
                />
              )}
            </Stack>
          </Disclosure>
        </Box>
      )}
    </>
  );
}
