import { Box, Stack } from '@chakra-ui/react';
import { Feather } from 'lucide-react';
import type { ReactNode } from 'react';
import { NextCall } from '../../features/sheets/programme/next-call';
import { Programme } from '../../features/sheets/programme/programme';
import { anchorOfSheet, RoleIndex } from '../../features/sheets/role-index';
import { SheetBook } from '../../features/sheets/sheet-book';
import { EmptyState } from '../../shared/feedback/empty-state';
import { ButtonLink } from '../../shared/layout/button-link';
import { PageTitle } from '../../shared/layout/page-title';
import type { CopiedSeatFragment } from './copies.generated';
import { nameSeat, nameSheet } from './seat-names';
import type { PlayerData } from './shapes';

/** One person's at a time: a parent who plays must not come upon their child's secrets. */
export function CopiedSheets({ event, seat }: { event: PlayerData; seat: CopiedSeatFragment }): ReactNode {
  const { title, timeZone } = event;
  return (
    <Stack maxW="2xl" mx="auto" gap="3">
      <PageTitle>{`${nameSheet(event, seat)} · ${title}`}</PageTitle>
      <ButtonLink to={`/registrations/${seat.id}`} variant="outline" alignSelf={{ sm: 'start' }}>
        {nameSeat(event, seat)}
      </ButtonLink>
      <NextCall registration={seat} timeZone={timeZone} />
      <RoleIndex sheets={seat.sheets ?? []} />
      {!seat.sheets?.length && (
        <EmptyState
          icon={Feather}
          titleAs="h1"
          title="Aucune fiche dans cette copie"
          description="Si l’équipe en publie une, elle sera gardée ici à votre prochaine connexion."
        />
      )}
      {seat.sheets?.map((sheet) => (
        <Box key={sheet.id} id={anchorOfSheet(sheet)} tabIndex={-1} outline="none">
          <SheetBook sheet={sheet} eventTitle={title} timeZone={timeZone} colophon="Fiche confidentielle." />
        </Box>
      ))}
      <Programme registration={seat} timeZone={timeZone} mt="5" />
    </Stack>
  );
}
