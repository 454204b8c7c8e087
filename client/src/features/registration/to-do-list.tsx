import { Button, Flex, Icon, Stack, Text } from '@chakra-ui/react';
import { CircleDashed } from 'lucide-react';
import type { ReactNode } from 'react';
import type { MissingKind } from '../../shared/api/schema.generated';
import { ButtonLink } from '../../shared/layout/button-link';
import { goTo } from '../../shared/layout/go-to';
import { Panel } from '../../shared/layout/panel';
import { Section } from '../../shared/layout/section';
import { PARTS } from './parts';
import type { MyRegistrationFragment } from './register-panel.generated';

const VERBS = { ANSWERS: 'Répondre', GUARDIAN_CONSENT: 'Demander', MONEY: 'Payer' };

function Remedy({ kind }: { kind: MissingKind }): ReactNode {
  if (kind === 'REQUIREMENT') return <Text color="fg.muted">À voir avec l’équipe</Text>;
  return kind === 'AGE' ? (
    <ButtonLink to="/user/profile" variant="outline">
      Vérifier le profil
    </ButtonLink>
  ) : (
    <Button variant="outline" onClick={() => goTo(PARTS[kind])}>
      {VERBS[kind]}
    </Button>
  );
}

export function ToDoList({ missing }: Pick<MyRegistrationFragment, 'missing'>): ReactNode {
  if (missing.length === 0) return null;
  return (
    <Section title="Reste à faire">
      <Panel bg="accent.subtle" borderColor="accent.muted" py={{ base: '3', md: '3' }}>
        <Stack as="ul">
          {missing.map(({ kind, label }) => (
            <Flex as="li" key={label} gap="2.5" align="center" minH="11" textStyle="sm">
              <Icon as={CircleDashed} boxSize="5" color="accent.fg" flexShrink="0" />
              <Text flex="1" minW="0" fontWeight="medium">
                {label}
              </Text>
              <Remedy kind={kind} />
            </Flex>
          ))}
        </Stack>
      </Panel>
    </Section>
  );
}
