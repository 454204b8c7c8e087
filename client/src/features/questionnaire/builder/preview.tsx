import { Flex, Text } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { Panel } from '../../../shared/layout/panel';
import { Section } from '../../../shared/layout/section';
import { FilterChip } from '../../../shared/lists/filter-chip';
import { AnswerField } from '../fields/answer-field';
import { askedAmong, type AnswerValues } from '../fields/answer-values';
import type { QuestionnaireFragment } from './builder.generated';

export function Preview({ event }: { event: QuestionnaireFragment }): ReactNode {
  const { tiers } = event;
  const questions = event.questions ?? [];
  const [chosenId, setChosenId] = useState<string>();
  const tier = tiers.find(({ id }) => id === chosenId) ?? tiers[0];
  const { control } = useForm<AnswerValues>();
  const asked = askedAmong(
    questions.filter(({ tierIds }) => tierIds.length === 0 || (tier && tierIds.includes(tier.id))),
    useWatch({ control }),
  );
  return (
    <Section title="Ce que voient les inscrits">
      <Text mt="-2" textStyle="sm" color="fg.muted">
        Répondez pour essayer&nbsp;: rien n’est enregistré.
      </Text>
      {tiers.length > 1 && questions.some(({ tierIds }) => tierIds.length > 0) && (
        <Flex role="group" aria-label="Tarif" gap="2" wrap="wrap">
          {tiers.map(({ id, name }) => (
            <FilterChip key={id} isChosen={id === tier?.id} onClick={() => setChosenId(id)}>
              {name}
            </FilterChip>
          ))}
        </Flex>
      )}
      <Panel gap="6">
        {asked.map((question) => (
          <AnswerField
            key={question.id}
            control={control}
            question={question}
            retentionDays={event.sensitiveRetentionDays}
          />
        ))}
        {asked.length === 0 && <Text>Aucune question ne leur est posée.</Text>}
      </Panel>
    </Section>
  );
}
