import { useEffect, type ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import * as z from 'zod/mini';
import type { Gender } from '../../../shared/api/schema.generated';
import { FormDialog } from '../../../shared/dialogs/form-dialog';
import { Notice } from '../../../shared/feedback/notice';
import { QueryResult } from '../../../shared/feedback/query-result';
import { toast } from '../../../shared/feedback/toasts';
import { quote } from '../../../shared/format/text';
import { optionalText } from '../../../shared/forms/schema';
import { SelectField } from '../../../shared/forms/select-field';
import { useApiForm } from '../../../shared/forms/use-api-form';
import { useAssignCharacterMutation, useCandidatesQuery } from './assign-dialog.generated';
import type { CharacterPlayerFragment } from './character-player.generated';
import { CANDIDATES_HINT, genderOptions, playerOptions } from './player-options';

const schema = z.object({ registrationId: optionalText, gender: z.custom<Gender | ''>() });

interface Props {
  eventId: string;
  character: CharacterPlayerFragment;
  onClose: () => void;
}

/** For a PJ, who has one player at most. */
export function AssignDialog({ eventId, character, onClose }: Props): ReactNode {
  const query = useCandidatesQuery({ variables: { eventId, characterId: character.id } });
  const [assignCharacter] = useAssignCharacterMutation({
    onCompleted: () => toast('Distribution mise à jour'),
  });
  const current = character.assignments?.[0];
  const currentId = current?.registration.id ?? '';
  const currentGender: Gender | '' = current?.gender ?? '';
  const form = useApiForm({
    schema,
    initialValues: { registrationId: currentId, gender: currentGender },
    onSubmit: ({ registrationId, gender }) =>
      assignCharacter({
        variables: { characterId: character.id, registrationId, gender: (registrationId && gender) || null },
      }).then(onClose),
  });
  const { control, reset } = form;
  useEffect(
    () => reset({ registrationId: currentId, gender: currentGender }),
    [reset, currentId, currentGender],
  );
  const chosenId = useWatch({ control, name: 'registrationId' });

  return (
    <FormDialog
      title={`${character.assignments?.length ? 'Réattribuer' : 'Attribuer'} ${quote(character.name)}`}
      form={form}
      submitLabel="Sauvegarder"
      busyLabel="Sauvegarde…"
      onClose={onClose}
    >
      <QueryResult query={query}>
        {({ event }) => (
          <SelectField
            control={control}
            name="registrationId"
            label="Interprète"
            hint={CANDIDATES_HINT}
            options={playerOptions(event?.registrations ?? [], character.id, current?.registration)}
          />
        )}
      </QueryResult>
      <SelectField
        control={control}
        name="gender"
        label="Joué au"
        hint="Les accords suivent ce choix, dans sa fiche comme dans celles qui parlent de ce personnage."
        options={genderOptions(character)}
        disabled={!chosenId}
      />
      {current && chosenId !== currentId && (
        <Notice
          status="warning"
          title={`${current.registration.user.displayName} perdra aussitôt ce rôle${current.sheet ? ' et l’accès à sa fiche' : ''}.`}
        />
      )}
    </FormDialog>
  );
}
