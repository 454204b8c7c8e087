import { Box, Flex, Stack, Text } from '@chakra-ui/react';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { DownloadButton } from '../../shared/download-button';
import { Notice } from '../../shared/feedback/notice';
import { QueryResult } from '../../shared/feedback/query-result';
import { Choice } from '../../shared/forms/choice';
import { PageTitle } from '../../shared/layout/page-title';
import { Panel } from '../../shared/layout/panel';
import { PLAYED_GENDER_OPTIONS, PLAYED_GENDERS } from '../../shared/played-genders';
import { SHEET_STAGES } from '../../shared/sheet-stages';
import { useUrlChoice } from '../../shared/url/use-url-state';
import { SheetBook } from './sheet-book';
import { useSheetPreviewQuery } from './sheet-preview.generated';

const STAGES = ['FULL', 'TEASER'] as const;
const GENDERS = ['', 'MALE', 'FEMALE', 'NONBINARY'] as const;

interface Props {
  characterId: string;
  eventTitle: string;
}

export function SheetPreview({ characterId, eventTitle }: Props): ReactNode {
  const [stage, setStage] = useUrlChoice('stage', STAGES);
  const [gender, setGender] = useUrlChoice('gender', GENDERS);
  // Each preview has a new id, and would only pile up in the cache.
  const query = useSheetPreviewQuery({
    variables: { characterId, stage, gender: gender || null },
    fetchPolicy: 'no-cache',
    nextFetchPolicy: 'no-cache',
  });
  const pdfQuery = new URLSearchParams({ stage, ...(gender && { gender }) });

  return (
    <QueryResult query={query}>
      {({ sheetPreview: sheet, character }) => {
        const assignment = character?.assignments?.[0];
        const played = PLAYED_GENDERS[assignment?.gender ?? character?.gender ?? 'OPEN'];
        return (
          <Stack gap="3" _print={{ display: 'block' }}>
            <PageTitle>{`Aperçu · ${sheet.name}`}</PageTitle>
            <Panel gap="3" _print={{ display: 'none' }}>
              <Text textStyle="sm">
                <strong>Voir comme ce joueur.</strong> Voici ce que lirait{' '}
                {assignment?.registration.user.displayName ?? 'son interprète'} si vous publiiez maintenant.
              </Text>
              <Flex gap="3" align="end" wrap="wrap">
                <Box flex="1 1 8rem">
                  <Choice
                    label="Étape"
                    options={STAGES.map((value) => ({ value, label: SHEET_STAGES[value].label }))}
                    value={stage}
                    onChange={(value) => setStage(value as typeof stage)}
                  />
                </Box>
                <Box flex="1 1 8rem">
                  <Choice
                    label="Joué au"
                    options={[{ value: '', label: `Actuel (${played})` }, ...PLAYED_GENDER_OPTIONS]}
                    value={gender}
                    onChange={(value) => setGender(value as typeof gender)}
                  />
                </Box>
                <DownloadButton
                  path={`/downloads/characters/${characterId}.pdf?${pdfQuery}`}
                  flexGrow={{ base: 1, sm: 0 }}
                >
                  <Download />
                  Télécharger le PDF
                </DownloadButton>
              </Flex>
              {character?.sheetProblem && (
                <Notice status="warning" title="La fiche complète ne peut pas être publiée.">
                  {character.sheetProblem}
                </Notice>
              )}
            </Panel>
            <Box aria-busy={query.loading}>
              <SheetBook sheet={sheet} eventTitle={eventTitle} colophon="Aperçu réservé à l’équipe." />
            </Box>
          </Stack>
        );
      }}
    </QueryResult>
  );
}
