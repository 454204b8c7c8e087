import { Button, SimpleGrid, Text } from '@chakra-ui/react';
import { Dices } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import * as z from 'zod/mini';
import { refusal } from '../../../shared/api/refusal';
import { FormDialog } from '../../../shared/dialogs/form-dialog';
import { QueryResult } from '../../../shared/feedback/query-result';
import { count } from '../../../shared/format/text';
import { SelectField } from '../../../shared/forms/select-field';
import { useApiForm } from '../../../shared/forms/use-api-form';
import type { CandidateFragment } from '../casting/assign-dialog.generated';
import { candidateOptions } from '../casting/player-options';
import { drawRoles } from './draw-roles';
import { useFillRolesMutation, useRoleCandidatesQuery } from './pdf-guide.generated';

const schema = z.object({ players: z.array(z.string()) });

interface Props {
  eventId: string;
  free: { id: string; name: string }[];
  onClose: () => void;
}

/** Every free role on one form. */
export function RolesDialog({ eventId, free, onClose }: Props): ReactNode {
  // The form's rows must not shift when someone else fills a role meanwhile: the server says so instead.
  const [characters] = useState(free);
  const query = useRoleCandidatesQuery({ variables: { eventId } });
  const [fillRoles] = useFillRolesMutation();
  const blank = { players: characters.map(() => '') };
  const form = useApiForm({
    schema,
    initialValues: blank,
    async onSubmit({ players }) {
      const roles = characters.flatMap(({ id }, index) =>
        players[index] ? { characterId: id, registrationId: players[index] } : [],
      );
      if (roles.length === 0) throw refusal('Choisissez au moins un joueur, ou tirez les rôles au sort.');
      await fillRoles({ variables: { eventId, roles } });
      onClose();
    },
  });
  const chosen = useWatch({ control: form.control, name: 'players' });

  function fields(registrations: CandidateFragment[]): ReactNode {
    const confirmed = registrations.filter(({ status }) => status === 'CONFIRMED');
    const uncast = confirmed.filter((one) => !one.characters?.length).map(({ id }) => id);
    const left = uncast.filter((id) => !chosen.includes(id)).length;
    const withChoices = confirmed.map((one) => ({
      ...one,
      characters: [
        ...(one.characters ?? []),
        ...characters
          .filter((_, index) => chosen[index] === one.id)
          .map(({ id, name }) => ({ __typename: 'Character' as const, id, name })),
      ],
    }));
    return (
      <>
        <Button
          variant="outline"
          disabled={left === 0 || !chosen.includes('')}
          onClick={() => form.restart(blank, { players: drawRoles(chosen, uncast) })}
        >
          <Dices />
          Tirer au sort les rôles libres
        </Button>
        <SimpleGrid columns={{ base: 1, sm: 2 }} gap="3">
          {characters.map(({ id, name }, index) => (
            <SelectField
              key={id}
              control={form.control}
              name={`players.${index}`}
              label={name}
              options={[{ value: '', label: 'Personne' }, ...candidateOptions(withChoices, id, [])]}
            />
          ))}
        </SimpleGrid>
        <Text role="status" textStyle="sm" fontWeight="medium">
          {left > 0 ? `${count(left, 'joueur')} sans rôle.` : 'Chaque joueur a un rôle.'} Rien n’est envoyé
          pour l’instant.
        </Text>
      </>
    );
  }

  return (
    <FormDialog title="Donner les rôles" form={form} submitLabel="Enregistrer" onClose={onClose}>
      <QueryResult query={query}>{({ event }) => fields(event?.registrations ?? [])}</QueryResult>
    </FormDialog>
  );
}
