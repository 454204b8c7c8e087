import { Flex, Heading, Icon, Stack, Text } from '@chakra-ui/react';
import { BookUser, Globe, Lock } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import { Panel } from '../../../shared/layout/panel';

const AUDIENCES = {
  everyone: { icon: Globe, color: 'green' },
  player: { icon: BookUser, color: 'blue' },
  team: { icon: Lock, color: 'accent' },
};

interface Props {
  audience: keyof typeof AUDIENCES;
  title: string;
  /** Says who reads what is inside. */
  readers: string;
  children: ReactNode;
}

export function AudiencePanel({ audience, title, readers, children }: Props): ReactNode {
  const headingId = useId();
  const { icon, color } = AUDIENCES[audience];
  return (
    <Panel
      as="section"
      aria-labelledby={headingId}
      gap="5"
      borderTopWidth="3px"
      borderTopColor={`${color}.fg`}
    >
      <Stack gap="1">
        <Flex gap="2" align="center">
          <Icon as={icon} boxSize="5" color={`${color}.fg`} />
          <Heading id={headingId} size="lg">
            {title}
          </Heading>
        </Flex>
        <Text textStyle="sm" color="fg.muted">
          {readers}
        </Text>
      </Stack>
      {children}
    </Panel>
  );
}
