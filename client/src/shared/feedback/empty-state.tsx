import { Circle, Text, VStack } from '@chakra-ui/react';
import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';

interface Props {
  icon: LucideIcon;
  title: string;
  description?: string;
  /** `h1` when this is all that the page shows. */
  titleAs?: 'h1' | 'p';
  /** What the user can do about it. */
  children?: ReactNode;
}

export function EmptyState({ icon: Icon, title, description, titleAs, children }: Props): ReactNode {
  return (
    <VStack
      gap="3"
      px="5"
      py="12"
      textAlign="center"
      borderWidth="1px"
      borderStyle="dashed"
      borderColor="gray.border"
      rounded="l3"
    >
      <Circle size="14" bg="accent.subtle" color="accent.fg">
        <Icon />
      </Circle>
      <Text as={titleAs} fontFamily="heading" fontWeight="semibold" textStyle="lg">
        {title}
      </Text>
      {description && (
        <Text color="fg.muted" maxW="md" textWrap="balance">
          {description}
        </Text>
      )}
      {children}
    </VStack>
  );
}
