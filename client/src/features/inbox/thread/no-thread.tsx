import { Box } from '@chakra-ui/react';
import { MessageCircleOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { EmptyState } from '../../../shared/feedback/empty-state';
import { ButtonLink } from '../../../shared/layout/button-link';
import { PageTitle } from '../../../shared/layout/page-title';
import { CONVERSATIONS_PATH } from '../conversations/paths';

export function NoThread({ title, description }: { title: string; description: string }): ReactNode {
  return (
    <Box p="4">
      <PageTitle>{title}</PageTitle>
      <EmptyState icon={MessageCircleOff} titleAs="h1" title={title} description={description}>
        <ButtonLink to={CONVERSATIONS_PATH}>Voir mes conversations</ButtonLink>
      </EmptyState>
    </Box>
  );
}
