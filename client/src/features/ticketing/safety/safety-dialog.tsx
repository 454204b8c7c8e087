import { Flex } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useController } from 'react-hook-form';
import { FormDialog } from '../../../shared/dialogs/form-dialog';
import { toast } from '../../../shared/feedback/toasts';
import { toggleLine, toLines } from '../../../shared/forms/lines';
import { pickChanges } from '../../../shared/forms/merge-edits';
import { TextField } from '../../../shared/forms/text-field';
import { useVersionedForm } from '../../../shared/forms/use-versioned-form';
import { FilterChip } from '../../../shared/lists/filter-chip';
import { useUpdateRegistrationRulesMutation } from '../changes.generated';
import { safetySchema, summarizeSafety, toSafetyValues } from './safety-values';
import type { SafetyRulesFragment } from './safety.generated';

const SUGGESTIONS = [
  'Violence',
  'Horreur',
  'Deuil',
  'Suicide',
  'Discriminations',
  'Sexualité',
  'Contact physique',
  'Obscurité',
  'Lumières stroboscopiques',
];

export function SafetyDialog({
  event,
  onClose,
}: {
  event: SafetyRulesFragment;
  onClose: () => void;
}): ReactNode {
  const [update] = useUpdateRegistrationRulesMutation();
  const saved = toSafetyValues(event);
  const form = useVersionedForm({
    schema: safetySchema,
    latest: { version: event.version, values: saved },
    summarize: summarizeSafety,
    async onSubmit(input, version) {
      const changes = pickChanges(safetySchema.parse(saved), input);
      await update({ variables: { id: event.id, input: { ...changes, version } } });
      toast('Sécurité mise à jour');
      onClose();
    },
  });
  const { control } = form;
  const { value: warnings, onChange } = useController({ control, name: 'contentWarnings' }).field;

  return (
    <FormDialog title="Sécurité" form={form} submitLabel="Sauvegarder" onClose={onClose}>
      <TextField
        control={control}
        name="minimumAge"
        label="Âge minimum"
        hint="Le jour du jeu. Laissez vide pour n’en fixer aucun. Les personnes plus jeunes déjà inscrites sont signalées, et gardent leur place."
        inputMode="numeric"
      />
      <TextField
        control={control}
        name="contentWarnings"
        label="Avertissements de contenu"
        hint="Un par ligne. Ils s’affichent sur la page de l’événement, avant l’inscription."
        rows={3}
      />
      <Flex role="group" aria-label="Avertissements courants" gap="2" wrap="wrap" mt="-2">
        {SUGGESTIONS.map((suggestion) => (
          <FilterChip
            key={suggestion}
            isChosen={toLines(warnings).includes(suggestion)}
            onClick={() => onChange(toggleLine(warnings, suggestion))}
          >
            {suggestion}
          </FilterChip>
        ))}
      </Flex>
      {event.viewerCan.readHealth && (
        <TextField
          control={control}
          name="sensitiveRetentionDays"
          label="Conservation des réponses sensibles, en jours"
          hint="De 1 à 365, à compter de la fin de l’événement. Elles sont ensuite effacées pour de bon."
          inputMode="numeric"
          required
        />
      )}
    </FormDialog>
  );
}
