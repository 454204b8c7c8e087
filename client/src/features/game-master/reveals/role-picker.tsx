import { Box, Button, Stack, Text } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import { matchesSearch } from '../../../shared/format/text';
import { CheckBox } from '../../../shared/forms/check-box';
import { SearchBox } from '../../../shared/lists/search-box';
import { describePlayers } from '../players-of';
import type { RunRoleFragment } from '../roles.generated';

const FITS_A_SCREEN = 8;

interface Props {
  roles: RunRoleFragment[];
  chosenIds: string[];
  onChange: (ids: string[]) => void;
}

export function RolePicker({ roles, chosenIds, onChange }: Props): ReactNode {
  const [search, setSearch] = useState('');
  // Those ticked at first lead, and no row moves under the thumb afterwards.
  const [firstIds] = useState(chosenIds);
  const shown = roles
    .filter((role) => matchesSearch(`${role.name} ${describePlayers(role)}`, search))
    .sort((one, other) => Number(firstIds.includes(other.id)) - Number(firstIds.includes(one.id)));
  const ids = shown.map(({ id }) => id);
  const areAllChosen = ids.every((id) => chosenIds.includes(id));
  const set = (changed: string[], isChosen: boolean): void =>
    onChange([...chosenIds.filter((id) => !changed.includes(id)), ...(isChosen ? changed : [])]);

  return (
    <Stack gap="1">
      {roles.length > FITS_A_SCREEN && (
        <SearchBox label="Chercher un personnage" value={search} onChange={setSearch} />
      )}
      {shown.length > 1 && (
        <Button variant="ghost" px="2.5" alignSelf="start" onClick={() => set(ids, !areAllChosen)}>
          {areAllChosen ? 'Tout décocher' : 'Tout cocher'}
        </Button>
      )}
      {shown.length === 0 && (
        <Text py="3" color="fg.muted">
          {roles.length > 0 ? 'Aucun personnage ne correspond.' : 'Il ne reste aucun personnage à choisir.'}
        </Text>
      )}
      <Box role="group" aria-label="Personnages" divideY="1px">
        {shown.map((role) => (
          <CheckBox
            key={role.id}
            checked={chosenIds.includes(role.id)}
            onChange={({ target }) => set([role.id], target.checked)}
          >
            <Box as="span" py="1.5" minW="0">
              {role.name}{' '}
              <Text as="span" display="block" textStyle="sm" color="fg.muted">
                {describePlayers(role)}
              </Text>
            </Box>
          </CheckBox>
        ))}
      </Box>
    </Stack>
  );
}
