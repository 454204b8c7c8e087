import { Box, SimpleGrid, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { ImportField } from '../../shared/api/schema.generated';
import { count, quote, shorten } from '../../shared/format/text';
import { Disclosure } from '../../shared/layout/disclosure';
import { Panel } from '../../shared/layout/panel';
import { Section } from '../../shared/layout/section';
import { Choice } from '../../shared/forms/choice';
import { FIELD_LABELS } from './field-labels';
import { assignField, assignQuestion, columnsRead, type Correctable } from './settings';

const FIELD_OPTIONS = [
  { value: '', label: 'Ne pas lire' },
  ...Object.entries(FIELD_LABELS).map(([value, label]) => ({ value, label })),
];

interface Props extends Correctable {
  questions: { value: string; label: string }[];
}

export function Columns({ preview, settings, questions, onChange }: Props): ReactNode {
  const options = [...FIELD_OPTIONS, ...questions];
  const read = columnsRead(settings, preview.columns);
  const columns = preview.columns.map(({ index, title, sample }) => ({
    index,
    title: shorten(title) || `Colonne ${index + 1}`,
    sample,
    field:
      read.find((column) => column.index === index)?.field ??
      settings.answers?.find((answer) => answer.index === index)?.questionId,
  }));
  const readCount = columns.filter(({ field }) => field).length;

  function choose(index: number, chosen: string): void {
    const isField = chosen in FIELD_LABELS;
    onChange({
      ...settings,
      columns: assignField(read, index, isField ? (chosen as ImportField) : null),
      answers: assignQuestion(settings, index, isField ? null : chosen),
    });
  }

  return (
    <Section title="Colonnes">
      <Panel gap="2" pb="2" md={{ pb: '2' }}>
        <Text fontWeight="medium">
          {count(readCount, 'colonne lue', 'colonnes lues')} sur {columns.length}
        </Text>
        <Box as="ul" textStyle="sm" md={{ columnCount: 2 }}>
          {columns.map(
            ({ index, title, field }) =>
              field && (
                <li key={index}>
                  {options.find(({ value }) => value === field)?.label}&nbsp;:{' '}
                  <Text as="span" color="fg.muted">
                    {quote(title)}
                  </Text>
                </li>
              ),
          )}
        </Box>
        {readCount < columns.length && (
          <Text textStyle="sm" color="fg.muted">
            Pour garder une autre colonne (allergies, remarques…), associez-la ci-dessous à une question de
            type texte de votre questionnaire.
          </Text>
        )}
        <Disclosure summary="Corriger les colonnes">
          <Stack gap="5">
            <Choice
              label="Ligne des titres"
              options={preview.firstLines.map(({ line, text }) => ({
                value: String(line),
                label: `Ligne ${line}\u00a0: ${shorten(text)}`,
              }))}
              value={String(settings.headerLine ?? preview.headerLine)}
              // The other corrections were about the former titles.
              onChange={(line) => onChange({ headerLine: Number(line) })}
            />
            <SimpleGrid columns={{ base: 1, md: 2 }} gap="5">
              {columns.map(({ index, title, sample, field }) => (
                <Choice
                  key={index}
                  label={quote(title)}
                  hint={sample ? `Exemple\u00a0: ${shorten(sample)}` : 'Colonne vide'}
                  options={options}
                  value={field ?? ''}
                  onChange={(chosen) => choose(index, chosen)}
                />
              ))}
            </SimpleGrid>
          </Stack>
        </Disclosure>
      </Panel>
    </Section>
  );
}
