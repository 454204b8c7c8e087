import { Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import * as z from 'zod/mini';
import type { Gender } from '../../../shared/api/schema.generated';
import { FormDialog } from '../../../shared/dialogs/form-dialog';
import { QueryResult } from '../../../shared/feedback/query-result';
import { quote } from '../../../shared/format/text';
import { SelectField } from '../../../shared/forms/select-field';
import { useApiForm } from '../../../shared/forms/use-api-form';
import { useAssignCharacterMutation, useCandidatesQuery } from './assign-dialog.generated';
import type { CharacterPlayerFragment } from './character-player.generated';
import { CANDIDATES_HINT, candidateOptions, genderOptions } from './player-options';
import { RolePlayer } from './role-player';

const schema = z.object({
  registrationId: z.string().check(z.minLength(1, 'Choisissez la personne à ajouter.')),
  gender: z.custom<Gender | ''>(),
});

const BLANK: z.input<typeof schema> = { registrationId: '', gender: '' };

interface Props {
  eventId: string;
  character: CharacterPlayerFragment;
  onClose: () => void;
}

/** A PNJ role takes any number of players. It stays open, to add one after the other. */
export function SharedRoleDialog({ eventId, character, onClose }: Props): ReactNode {
  const { id: characterId, name } = character;
  const assignments = character.assignments ?? [];
  const query = useCandidatesQuery({ variables: { eventId, characterId } });
  const [assignCharacter] = useAssignCharacterMutation();
  const form = useApiForm({
    schema,
    initialValues: BLANK,
    async onSubmit({ registrationId, gender }): Promise<void> {
      await assignCharacter({
        variables: { characterId, registrationId, gender: gender || null, keepOthers: true },
      });
      form.reset(BLANK);
    },
  });
  const heldIds = assignments.map(({ registration }) => registration.id);

  return (
    <FormDialog
      title={`Interprètes de ${quote(name)}`}
      form={form}
      submitLabel="Ajouter"
      busyLabel="Ajout…"
      dismissLabel="Terminé"
      onClose={onClose}
    >
      <Text textStyle="sm" color="fg.muted">
        Plusieurs personnes peuvent jouer ce PNJ, et chacune peut tenir d’autres rôles. Chacune reçoit sa
        propre fiche, accordée au genre choisi.
      </Text>
      <Stack as="ul" aria-label="Interprètes" aria-live="polite" gap="2" _empty={{ display: 'none' }}>
        {assignments.map((assignment) => (
          <RolePlayer key={assignment.id} character={character} assignment={assignment} />
        ))}
      </Stack>
      <QueryResult query={query}>
        {({ event }) => (
          <SelectField
            control={form.control}
            name="registrationId"
            label="Personne à ajouter"
            hint={CANDIDATES_HINT}
            options={[
              { value: '', label: 'Choisir…' },
              ...candidateOptions(event?.registrations ?? [], characterId, heldIds),
            ]}
          />
        )}
      </QueryResult>
      <SelectField
        control={form.control}
        name="gender"
        label="Jouera au"
        options={genderOptions(character)}
      />
    </FormDialog>
  );
}
