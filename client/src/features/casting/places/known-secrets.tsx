import { Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { QueryResult } from '../../../shared/feedback/query-result';
import { quote } from '../../../shared/format/text';
import { Detail, Details } from '../../../shared/layout/details';
import { StoryText } from '../../../shared/story-text/story-text';
import { useKnownSecretsQuery } from './known-secrets.generated';

const PARTS = [
  { label: 'Secrets', key: 'secrets' },
  { label: 'Factions secrètes', key: 'secretFactions' },
  { label: 'Intrigues', key: 'intrigueTexts' },
] as const;

/** What a player has read, and would carry into another role. */
export function KnownSecrets({ eventId, playerId }: { eventId: string; playerId: string }): ReactNode {
  return (
    <QueryResult query={useKnownSecretsQuery({ variables: { eventId } })}>
      {({ casting }) => {
        const sheets = casting.players.find(({ id }) => id === playerId)?.knownSheets ?? [];
        if (sheets.length === 0)
          return (
            <Text textStyle="sm" color="fg.muted">
              N’a ouvert aucune fiche.
            </Text>
          );
        return (
          <Stack gap="3">
            {sheets.map((sheet, position) => {
              const parts = PARTS.filter(({ key }) => sheet[key].length > 0);
              return (
                <Stack
                  key={position}
                  gap="2"
                  ps="3"
                  textStyle="sm"
                  borderStartWidth="3px"
                  borderColor="yellow.focusRing"
                >
                  <Text fontWeight="semibold">
                    A lu la fiche {quote(sheet.name)}
                    {parts.length === 0 && ', qui ne contenait aucun secret'}.
                  </Text>
                  <Details>
                    {parts.map(({ label, key }) => (
                      <Detail key={key} label={label}>
                        {sheet[key].map((text, index) => (
                          <StoryText key={index} text={text} mb="1" />
                        ))}
                      </Detail>
                    ))}
                  </Details>
                </Stack>
              );
            })}
          </Stack>
        );
      }}
    </QueryResult>
  );
}
