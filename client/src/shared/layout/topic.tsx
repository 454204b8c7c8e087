import { Flex, Heading, Stack, Text } from '@chakra-ui/react';
import type { LucideIcon } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import { Panel } from './panel';

interface Props {
  icon: LucideIcon;
  title: string;
  lead: ReactNode;
  badge?: ReactNode;
  children: ReactNode;
}

/** One subject of a long page, on a panel of its own, with a sentence that explains it. */
export function Topic({ icon: Icon, title, lead, badge, children }: Props): ReactNode {
  const headingId = useId();
  return (
    <Panel as="section" aria-labelledby={headingId}>
      <Stack gap="1.5">
        <Flex columnGap="3" rowGap="1" align="center" wrap="wrap">
          <Heading id={headingId} size="lg" display="flex" alignItems="center" gap="2.5">
            <Text as="span" color="accent.fg">
              <Icon size={20} />
            </Text>
            {title}
          </Heading>
          {badge}
        </Flex>
        <Text textStyle="sm" color="fg.muted">
          {lead}
        </Text>
      </Stack>
      {children}
    </Panel>
  );
}
