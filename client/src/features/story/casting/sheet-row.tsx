import { Flex, Heading, Link, Stack } from '@chakra-ui/react';
import { Eye } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link as RouterLink } from 'react-router-dom';
import { formatDayAndTime } from '../../../shared/format/dates';
import { CheckBox } from '../../../shared/forms/check-box';
import { ButtonLink } from '../../../shared/layout/button-link';
import { Panel } from '../../../shared/layout/panel';
import { QUIET } from '../../../shared/layout/quiet-button';
import { AssignButton } from './assign-button';
import { CharacterPlayer } from './character-player';
import type { DeskFragment, SheetRowFragment } from './sheet-desk.generated';

function reading(
  { assignments }: SheetRowFragment,
  assignmentId: string,
  timeZone: string,
): string | undefined {
  const { sheet, readAt } = assignments?.find(({ id }) => id === assignmentId) ?? {};
  if (!sheet) return undefined;
  if (!readAt) return 'Pas encore lue';
  const when = formatDayAndTime(readAt, timeZone);
  return sheet.isRead ? `Lue le ${when}` : `Cette version n’est pas lue. Dernière lecture le ${when}`;
}

interface Props {
  event: DeskFragment;
  character: SheetRowFragment;
  isSelected: boolean;
  onSelect: (isSelected: boolean) => void;
}

export function SheetRow({ event, character, isSelected, onSelect }: Props): ReactNode {
  const { name, sheetProblem } = character;
  const { writeStory } = event.viewerCan;
  const path = `/events/${event.id}/characters/${character.id}`;
  return (
    <Panel gap="0" p="1" lg={{ flexDirection: 'row', alignItems: 'center' }} md={{ p: '1' }}>
      <Flex flex="1" minW="0" align="start" ps={writeStory ? '0' : '3'}>
        {writeStory && (
          <CheckBox
            aria-label={`Sélectionner ${name}`}
            checked={isSelected}
            onChange={({ target }) => onSelect(target.checked)}
          />
        )}
        <Stack gap="1" minW="0" pt="2.5" pe="3" lg={{ pb: '2.5' }} textStyle="sm">
          <Heading as="h3" size="md">
            {name}
          </Heading>
          <CharacterPlayer character={character} noteOn={(id) => reading(character, id, event.timeZone)} />
          {sheetProblem && (
            <Link asChild variant="underline" color="fg.error">
              <RouterLink to={path}>{sheetProblem}</RouterLink>
            </Link>
          )}
        </Stack>
      </Flex>
      <Flex justify="end" wrap="wrap">
        <ButtonLink {...QUIET} to={`${path}/preview`} aria-label={`Voir comme ce joueur\u00a0: ${name}`}>
          <Eye />
          Voir comme ce joueur
        </ButtonLink>
        {writeStory && <AssignButton {...QUIET} eventId={event.id} character={character} />}
      </Flex>
    </Panel>
  );
}
