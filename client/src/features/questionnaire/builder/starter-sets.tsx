import { Button, Flex, Text } from '@chakra-ui/react';
import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { toFailure } from '../../../shared/api/failure';
import type { StarterSet } from '../../../shared/api/schema.generated';
import { FailureNotice } from '../../../shared/feedback/notice';
import { toast } from '../../../shared/feedback/toasts';
import { count } from '../../../shared/format/text';
import { Section } from '../../../shared/layout/section';
import { useAddStarterSetMutation, type QuestionnaireFragment } from './builder.generated';

const SETS: Record<StarterSet, string> = {
  EXPERIENCE: 'Expérience',
  PLAY_STYLE: 'Style de jeu',
  THEMES_TO_AVOID: 'Thèmes à éviter',
  DIET: 'Régime alimentaire',
  FIRST_AID: 'Santé et secours',
  CAR_SHARING: 'Covoiturage',
  PHOTO: 'Droit à l’image',
};

export function StarterSets({ event }: { event: QuestionnaireFragment }): ReactNode {
  const [addSet, { error, loading }] = useAddStarterSetMutation();

  async function add(set: StarterSet): Promise<void> {
    const { data } = await addSet({ variables: { eventId: event.id, set } });
    const added = (data?.addStarterSet.questions?.length ?? 0) - (event.questions?.length ?? 0);
    toast(
      added > 0 ? count(added, 'question ajoutée', 'questions ajoutées') : 'Vous avez déjà ces questions',
    );
  }

  return (
    <Section title="Questions toutes prêtes">
      <Text mt="-2" textStyle="sm" color="fg.muted">
        Chaque thème s’ajoute à la fin du questionnaire. Vous pouvez ensuite tout y modifier.
      </Text>
      <Flex gap="2" wrap="wrap">
        {(Object.keys(SETS) as StarterSet[]).map((set) => (
          <Button
            key={set}
            aria-label={`Ajouter\u00a0: ${SETS[set]}`}
            aria-disabled={loading}
            variant="outline"
            colorPalette="gray"
            bg="bg.panel"
            px="3"
            // A failure comes back through `error`.
            onClick={() => !loading && void add(set).catch(() => undefined)}
          >
            <Plus />
            {SETS[set]}
          </Button>
        ))}
      </Flex>
      <FailureNotice failure={error && toFailure(error)} />
    </Section>
  );
}
