import { Button } from '@chakra-ui/react';
import { CalendarPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import type { CalendarLinkFragment } from './calendar-link.generated';

export function CalendarLink({ event }: { event: CalendarLinkFragment }): ReactNode {
  const { calendarUrl, displayStatus } = event;
  if (!calendarUrl || displayStatus === 'COMPLETED' || displayStatus === 'CANCELLED') return null;
  return (
    <Button asChild variant="ghost">
      <a href={calendarUrl} download>
        <CalendarPlus />
        Ajouter à mon agenda
      </a>
    </Button>
  );
}
