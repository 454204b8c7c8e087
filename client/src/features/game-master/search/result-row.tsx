import { Box, Icon, Text } from '@chakra-ui/react';
import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { LinkRow } from '../../../shared/layout/link-row';

interface Props {
  link: { to: string; state?: string };
  title: string;
  detail: string;
  children?: ReactNode;
}

export function ResultRow({ link, title, detail, children }: Props): ReactNode {
  return (
    <li>
      <LinkRow {...link}>
        <Box flex="1" minW="0" textStyle="sm">
          <Text fontFamily="heading" fontWeight="semibold" textStyle="md">
            {title}
          </Text>
          <Text color="fg.muted">{detail}</Text>
          {children && <Text mt="1">{children}</Text>}
        </Box>
        <Icon as={ChevronRight} color="fg.muted" />
      </LinkRow>
    </li>
  );
}
