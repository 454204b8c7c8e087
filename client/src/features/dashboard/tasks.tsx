import { Icon, Stack, Text } from '@chakra-ui/react';
import {
  BookOpen,
  ClipboardList,
  CreditCard,
  ListOrdered,
  Mail,
  MailOpen,
  Star,
  Ticket,
  UserPlus,
  type LucideIcon,
} from 'lucide-react';
import type { ReactNode } from 'react';
import type { TaskKind } from '../../shared/api/schema.generated';
import { ButtonLink } from '../../shared/layout/button-link';
import { Panel } from '../../shared/layout/panel';
import { TaskLink } from '../../shared/layout/task-link';
import type { TasksFragment } from './tasks.generated';

const ICONS: Record<TaskKind, LucideIcon> = {
  ANSWER_OFFER: Ticket,
  ANSWER_INVITATION: MailOpen,
  READ_SHEET: BookOpen,
  READ_MESSAGES: Mail,
  ANSWER_CONTACT_REQUESTS: UserPlus,
  RATE_EVENT: Star,
  COMPLETE_REGISTRATION: ClipboardList,
  GIVE_WISHES: ListOrdered,
  PAY: CreditCard,
};

export function Tasks({ tasks }: TasksFragment): ReactNode {
  if (tasks.length === 0) {
    return (
      <Panel alignItems="start">
        <Text>Vous êtes à jour. Et si vous choisissiez votre prochaine aventure&nbsp;?</Text>
        <ButtonLink to="/events">Découvrir les événements</ButtonLink>
      </Panel>
    );
  }
  return (
    <Stack as="ul" gap="2">
      {tasks.map(({ kind, label, path }) => (
        <li key={path + label}>
          <TaskLink to={path} mark={<Icon as={ICONS[kind]} boxSize="5" />}>
            {label}
          </TaskLink>
        </li>
      ))}
    </Stack>
  );
}
