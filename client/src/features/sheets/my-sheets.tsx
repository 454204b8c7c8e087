import { Button, Flex, Stack } from '@chakra-ui/react';
import { Feather, Printer } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { EmptyState } from '../../shared/feedback/empty-state';
import { BackLink } from '../../shared/layout/back-link';
import { ButtonLink } from '../../shared/layout/button-link';
import { PageTitle } from '../../shared/layout/page-title';
import { RevealNews } from './handouts/reveal-news';
import { HeldSheet } from './held-sheet';
import { isOnlyFiles } from './is-only-files';
import type { MySheetsFragment, SheetHolderFragment } from './my-sheets.generated';
import { NextCall } from './programme/next-call';
import { Programme } from './programme/programme';
import { RoleIndex } from './role-index';

export function MySheets({ event }: { event: MySheetsFragment }): ReactNode {
  const [params] = useSearchParams();
  const own = event.myRegistration;
  // One person's at a time: a parent who plays must not come upon their child's secrets.
  const holders = [own ?? [], event.childRegistrations].flat();
  const holder = holders.find(({ id }) => id === params.get('registration')) ?? holders[0];
  const others = holders.filter((other) => other !== holder && other.sheets?.length);
  const nameOf = (one: SheetHolderFragment | undefined): string =>
    !one || one === own ? 'Ma fiche' : `Fiche pour ${one.user.firstName}`;
  const sheets = holder?.sheets ?? [];
  const whyNone = holder
    ? `Vous recevrez un e-mail dès que l’équipe aura publié ${holder === own ? 'la vôtre' : 'celle de votre enfant'}.`
    : 'Les fiches sont remises aux personnes inscrites à cet événement.';

  return (
    <Stack maxW="2xl" mx="auto" gap="3" _print={{ display: 'block' }}>
      <PageTitle>{`${nameOf(holder)} · ${event.title}`}</PageTitle>
      <Flex justify="space-between" me="-2" _print={{ display: 'none' }}>
        <BackLink to={`/events/${event.id}`}>Retour à l’événement</BackLink>
        {!sheets.every(isOnlyFiles) && (
          <Button variant="ghost" px="2" onClick={() => print()}>
            <Printer />
            Imprimer
          </Button>
        )}
      </Flex>
      <Flex gap="2" wrap="wrap" _empty={{ display: 'none' }} _print={{ display: 'none' }}>
        {others.map((other) => (
          <ButtonLink key={other.id} to={`?registration=${other.id}`} variant="outline">
            {nameOf(other)}
          </ButtonLink>
        ))}
      </Flex>
      <RevealNews key={holder?.id} sheets={sheets} />
      {holder && <NextCall registration={holder} timeZone={event.timeZone} />}
      <RoleIndex sheets={sheets} />
      {sheets.length === 0 && (
        <EmptyState icon={Feather} titleAs="h1" title="Aucune fiche pour le moment" description={whyNone} />
      )}
      {sheets.map((sheet) => (
        <HeldSheet key={sheet.id} sheet={sheet} event={event} />
      ))}
      {holder && <Programme registration={holder} timeZone={event.timeZone} mt="5" />}
    </Stack>
  );
}
