import { Button, Flex, Stack } from '@chakra-ui/react';
import { ArrowLeft, Feather, Printer } from 'lucide-react';
import type { ReactNode } from 'react';
import { EmptyState } from '../../shared/feedback/empty-state';
import { ButtonLink } from '../../shared/layout/button-link';
import { PageTitle } from '../../shared/layout/page-title';
import type { MySheetsFragment } from './my-sheets.generated';
import { SheetBook } from './sheet-book';

export function MySheets({ event }: { event: MySheetsFragment }): ReactNode {
  const sheets = event.myRegistration?.sheets ?? [];
  const whyNone = event.myRegistration
    ? 'Vous recevrez un e-mail dès que l’équipe aura publié la vôtre.'
    : 'Les fiches sont remises aux personnes inscrites à cet événement.';

  return (
    <Stack maxW="2xl" mx="auto" gap="3" _print={{ display: 'block' }}>
      <PageTitle>{`Ma fiche · ${event.title}`}</PageTitle>
      <Flex justify="space-between" mx="-2" _print={{ display: 'none' }}>
        <ButtonLink to={`/events/${event.id}`} variant="ghost" px="2">
          <ArrowLeft />
          Retour à l’événement
        </ButtonLink>
        {sheets.length > 0 && (
          <Button variant="ghost" px="2" onClick={() => print()}>
            <Printer />
            Imprimer
          </Button>
        )}
      </Flex>
      {sheets.length === 0 && (
        <EmptyState icon={Feather} titleAs="h1" title="Aucune fiche pour le moment" description={whyNone} />
      )}
      {sheets.map((sheet) => (
        <SheetBook key={sheet.id} sheet={sheet} eventTitle={event.title} timeZone={event.timeZone} />
      ))}
    </Stack>
  );
}
