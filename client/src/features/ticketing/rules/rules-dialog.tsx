import type { ReactNode } from 'react';
import { useController } from 'react-hook-form';
import { FormDialog } from '../../../shared/dialogs/form-dialog';
import { Notice } from '../../../shared/feedback/notice';
import { toast } from '../../../shared/feedback/toasts';
import { count } from '../../../shared/format/text';
import { CheckboxField } from '../../../shared/forms/checkbox-field';
import { RadioCards } from '../../../shared/forms/radio-cards';
import { TextField } from '../../../shared/forms/text-field';
import { useVersionedForm } from '../../../shared/forms/use-versioned-form';
import { useUpdateRegistrationRulesMutation } from '../changes.generated';
import { pickChanges } from '../../../shared/forms/merge-edits';
import { zoneHint } from '../../../shared/forms/wall-time';
import { MODES, ruleSchema, summarizeRules, toRuleValues } from './rule-values';
import type { RegistrationRulesFragment } from './rules.generated';

interface Props {
  event: RegistrationRulesFragment;
  candidates: number;
  onClose: () => void;
}

export function RulesDialog({ event, candidates, onClose }: Props): ReactNode {
  const [update] = useUpdateRegistrationRulesMutation();
  const schema = ruleSchema(event.timeZone);
  const saved = toRuleValues(event);
  const form = useVersionedForm({
    schema,
    latest: { version: event.version, values: saved },
    summarize: summarizeRules,
    async onSubmit(input, version) {
      const changes = pickChanges(schema.parse(saved), input);
      await update({ variables: { id: event.id, input: { ...changes, version } } });
      toast('Règles enregistrées');
      onClose();
    },
  });
  const { control } = form;
  const { field: mode, fieldState } = useController({ control, name: 'registrationMode' });
  const servesCandidates =
    candidates > 0 && mode.value === 'FIRST_COME' && mode.value !== saved.registrationMode;

  return (
    <FormDialog title="Règles d’inscription" form={form} submitLabel="Sauvegarder" onClose={onClose}>
      <TextField
        control={control}
        name="registrationOpensAt"
        type="datetime-local"
        label="Ouverture des inscriptions"
        hint={`Laissez vide pour les ouvrir tout de suite. ${zoneHint(event.timeZone)}`}
      />
      <TextField
        control={control}
        name="registrationDeadline"
        type="datetime-local"
        label="Clôture des inscriptions"
        hint="Laissez vide pour les accepter jusqu’au début."
      />
      <RadioCards
        label="Attribution des places"
        options={MODES}
        value={mode.value}
        onChange={mode.onChange}
      />
      {fieldState.error?.message && <Notice status="error" title={fieldState.error.message} />}
      {servesCandidates && (
        <Notice
          status="warning"
          title={`${count(candidates, 'candidature sera servie', 'candidatures seront servies')} aussitôt, par ordre d’arrivée.`}
        />
      )}
      <CheckboxField
        control={control}
        name="hasWaitingList"
        label="Tenir une liste d’attente"
        hint="Sinon, plus personne ne s’inscrit quand c’est complet. Ceux qui attendent déjà gardent leur rang."
      />
      <CheckboxField
        control={control}
        name="offersPaused"
        label="Mettre en pause les propositions automatiques"
        hint="Une place libérée attend alors que vous la proposiez, depuis la liste des participants."
      />
    </FormDialog>
  );
}
