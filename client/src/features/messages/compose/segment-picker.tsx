import { chakra, Flex, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { QueryResult } from '../../../shared/feedback/query-result';
import { CheckBox } from '../../../shared/forms/check-box';
import { useSegmentChoicesQuery, type SegmentChoicesQuery } from './audience.generated';
import type { SegmentValues } from './message-values';
import { FLAGS, STATUSES } from './wording';

interface Group {
  key: keyof SegmentValues;
  label: string;
  options: { id: string; name: string }[];
}

function groupsOf({ tiers, factions, requirements, flags }: SegmentChoicesQuery['segmentOptions']): Group[] {
  return [
    {
      key: 'statuses',
      label: 'Inscription',
      options: Object.entries(STATUSES).map(([id, name]) => ({ id, name })),
    },
    { key: 'flags', label: 'Situation', options: flags.map((id) => ({ id, name: FLAGS[id] })) },
    { key: 'tierIds', label: 'Tarif', options: tiers },
    { key: 'factionIds', label: 'Faction', options: factions },
    { key: 'requirementIds', label: 'Pièce manquante', options: requirements },
  ];
}

/** One that was deleted after it was chosen must still be there to untick. */
function withLostOptions({ options, ...group }: Group, chosen: string[]): Group {
  const lost = chosen.filter((id) => !options.some((option) => option.id === id));
  return { ...group, options: [...options, ...lost.map((id) => ({ id, name: 'Choix indisponible' }))] };
}

interface Props {
  eventId: string;
  segment: SegmentValues;
  onChange: (segment: SegmentValues) => void;
}

export function SegmentPicker({ eventId, segment, onChange }: Props): ReactNode {
  const query = useSegmentChoicesQuery({ variables: { eventId } });
  const chosenIn = (key: Group['key']): string[] => segment[key];

  function toggle(key: Group['key'], id: string, isOn: boolean): void {
    onChange({
      ...segment,
      [key]: isOn ? [...chosenIn(key), id] : chosenIn(key).filter((other) => other !== id),
    });
  }

  return (
    <QueryResult query={query}>
      {({ segmentOptions }) => (
        <Stack gap="3" textStyle="sm">
          <Text color="fg.muted">
            Dans un groupe, un seul des choix cochés suffit. Les groupes se cumulent.
          </Text>
          {groupsOf(segmentOptions)
            .map((group) => withLostOptions(group, chosenIn(group.key)))
            .filter(({ options }) => options.length > 0)
            .map(({ key, label, options }) => (
              <chakra.fieldset key={key} minW="0">
                <chakra.legend fontWeight="medium">{label}</chakra.legend>
                <Flex mx="-2.5" wrap="wrap">
                  {options.map(({ id, name }) => (
                    <CheckBox
                      key={id}
                      checked={chosenIn(key).includes(id)}
                      onChange={({ target }) => toggle(key, id, target.checked)}
                    >
                      {name}
                    </CheckBox>
                  ))}
                </Flex>
                {key === 'statuses' && segment.statuses.length === 0 && (
                  <Text color="fg.muted">Sans choix, seules les inscriptions confirmées comptent.</Text>
                )}
              </chakra.fieldset>
            ))}
        </Stack>
      )}
    </QueryResult>
  );
}
