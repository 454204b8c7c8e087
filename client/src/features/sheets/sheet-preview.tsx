import { Grid, Stack, Text } from '@chakra-ui/react';
import { Download, Drama } from 'lucide-react';
import type { ReactNode } from 'react';
import { DownloadButton } from '../../shared/download-button';
import { EmptyState } from '../../shared/feedback/empty-state';
import { Notice } from '../../shared/feedback/notice';
import { QueryResult } from '../../shared/feedback/query-result';
import { Choice } from '../../shared/forms/choice';
import { PageTitle } from '../../shared/layout/page-title';
import { Panel } from '../../shared/layout/panel';
import { PLAYED_GENDER_OPTIONS } from '../../shared/played-genders';
import { SHEET_STAGES } from '../../shared/sheet-stages';
import { useUrlChoice, useUrlParameters } from '../../shared/url/use-url-state';
import { PreviewedBook } from './previewed-book';
import { Programme } from './programme/programme';
import { usePreviewedCharacterQuery, type PreviewedFragment } from './sheet-preview.generated';

const STAGES = ['FULL', 'TEASER'] as const;

export function SheetPreview({
  characterId,
  eventTitle,
}: {
  characterId: string;
  eventTitle: string;
}): ReactNode {
  const query = usePreviewedCharacterQuery({ variables: { id: characterId } });
  return (
    <QueryResult query={query}>
      {({ character }) =>
        character ? (
          <Preview character={character} eventTitle={eventTitle} />
        ) : (
          <EmptyState
            icon={Drama}
            titleAs="h1"
            title="Personnage introuvable"
            description="S’il a été supprimé, il est dans la corbeille de l’atelier."
          />
        )
      }
    </QueryResult>
  );
}

function Preview({ character, eventTitle }: { character: PreviewedFragment; eventTitle: string }): ReactNode {
  const { id, name, sheetProblem } = character;
  const assignments = character.assignments ?? [];
  const [params, update] = useUrlParameters();
  const assignment = assignments.find((one) => one.id === params.get('player')) ?? assignments[0];
  const registrationId = assignment?.registration.id;
  const played = assignment?.gender ?? character.gender ?? 'OPEN';
  const [stage, setStage] = useUrlChoice('stage', STAGES);
  const [gender, setGender] = useUrlChoice('gender', [
    played === 'OPEN' ? 'NONBINARY' : played,
    ...PLAYED_GENDER_OPTIONS.map(({ value }) => value),
  ]);
  const options = new URLSearchParams({ stage, gender, ...(registrationId && { registrationId }) });

  return (
    <Stack gap="3" _print={{ display: 'block' }}>
      <PageTitle>{`Aperçu · ${name}`}</PageTitle>
      <Panel gap="3" _print={{ display: 'none' }}>
        <Text textStyle="sm">
          <strong>Voir comme ce joueur.</strong> Voici, d’après le texte actuel, ce que lirait{' '}
          {assignment?.registration.user.displayName ?? 'son interprète'}. Rien n’est envoyé.
        </Text>
        <Grid templateColumns="repeat(auto-fit, minmax(10.5rem, 1fr))" gap="3">
          {assignment && assignments.length > 1 && (
            <Choice
              label="Interprète"
              options={assignments.map((one) => ({
                value: one.id,
                label: one.registration.user.displayName,
              }))}
              value={assignment.id}
              onChange={(player) => update({ player, gender: '' })}
            />
          )}
          <Choice
            label="Étape"
            options={STAGES.map((value) => ({ value, label: SHEET_STAGES[value].label }))}
            value={stage}
            onChange={(value) => setStage(value as typeof stage)}
          />
          <Choice
            label="Joué au"
            options={PLAYED_GENDER_OPTIONS}
            value={gender}
            onChange={(value) => setGender(value as typeof gender)}
          />
        </Grid>
        <DownloadButton path={`/downloads/characters/${id}.pdf?${options.toString()}`}>
          <Download />
          Télécharger le PDF
        </DownloadButton>
        {sheetProblem && (
          <Notice status="warning" title="La fiche complète ne peut pas être publiée.">
            {sheetProblem}
          </Notice>
        )}
      </Panel>
      {/* The editor's last save may land after this page has opened. */}
      <PreviewedBook
        key={character.version}
        characterId={id}
        stage={stage}
        gender={gender}
        registrationId={registrationId}
        eventTitle={eventTitle}
        timeZone={character.event.timeZone}
      />
      {assignment && stage === 'FULL' && (
        <Programme registration={assignment.registration} timeZone={character.event.timeZone} mt="5" />
      )}
    </Stack>
  );
}
