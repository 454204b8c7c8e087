import type { ReactNode } from 'react';
import * as z from 'zod/mini';
import { FormDialog } from '../../../shared/dialogs/form-dialog';
import { QueryResult } from '../../../shared/feedback/query-result';
import { toast } from '../../../shared/feedback/toasts';
import { quote } from '../../../shared/format/text';
import { optionalText } from '../../../shared/forms/schema';
import { SelectField } from '../../../shared/forms/select-field';
import { useApiForm } from '../../../shared/forms/use-api-form';
import {
  useAssignCharacterMutation,
  useCandidatesQuery,
  type CandidateFragment,
} from './assign-dialog.generated';
import type { CharacterPlayerFragment } from './character-player.generated';

const schema = z.object({ registrationId: optionalText });

function toOptions(registrations: CandidateFragment[]): { value: string; label: string }[] {
  const players = registrations
    .filter(({ status }) => status === 'CONFIRMED')
    .map(({ id, user, characters }) => {
      const roles = characters?.map(({ name }) => name).join(', ');
      return { value: id, label: roles ? `${user.displayName} (joue ${roles})` : user.displayName };
    })
    .sort((a, b) => a.label.localeCompare(b.label, 'fr'));
  return [{ value: '', label: 'Personne' }, ...players];
}

interface Props {
  eventId: string;
  character: CharacterPlayerFragment;
  onClose: () => void;
}

export function AssignDialog({ eventId, character, onClose }: Props): ReactNode {
  const query = useCandidatesQuery({ variables: { eventId } });
  const [assignCharacter] = useAssignCharacterMutation({
    onCompleted: () => toast('Distribution mise à jour'),
  });
  const currentPlayerId = character.assignments?.[0]?.registration.id;
  const form = useApiForm({
    schema,
    initialValues: { registrationId: currentPlayerId ?? '' },
    onSubmit: ({ registrationId }) =>
      assignCharacter({ variables: { characterId: character.id, registrationId } }).then(onClose),
  });
  const hint = currentPlayerId
    ? 'Si vous changez d’interprète, la personne actuelle perd aussitôt l’accès à la fiche.'
    : 'Seules les inscriptions confirmées sont proposées. Rien n’est envoyé avant la publication des fiches.';

  return (
    <FormDialog
      title={`Attribuer ${quote(character.name)}`}
      form={form}
      submitLabel="Sauvegarder"
      busyLabel="Sauvegarde…"
      onClose={onClose}
    >
      <QueryResult query={query}>
        {({ event }) => (
          <SelectField
            control={form.control}
            name="registrationId"
            label="Interprète"
            hint={hint}
            options={toOptions(event?.registrations ?? [])}
          />
        )}
      </QueryResult>
    </FormDialog>
  );
}
