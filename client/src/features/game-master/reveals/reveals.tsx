import { Stack, Text } from '@chakra-ui/react';
import { HandHelping } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { EmptyState } from '../../../shared/feedback/empty-state';
import { matchesSearch } from '../../../shared/format/text';
import { ButtonLink } from '../../../shared/layout/button-link';
import { FocusFallback } from '../../../shared/layout/focus-fallback';
import { Section } from '../../../shared/layout/section';
import { SearchBox } from '../../../shared/lists/search-box';
import { useUrlParameters } from '../../../shared/url/use-url-state';
import { RevealCard } from './reveal-card';
import { HandDialog, TakeBackDialog } from './reveal-dialogs';
import type { RevealsFragment, RunDocumentFragment } from './reveals.generated';

const GROUPS = ['À révéler', 'Déjà remis', 'Autres documents'] as const;

function groupOf({ isHeldBack, revealedTo }: RunDocumentFragment): (typeof GROUPS)[number] {
  if (revealedTo.length > 0) return 'Déjà remis';
  return isHeldBack ? 'À révéler' : 'Autres documents';
}

export function Reveals({ event }: { event: RevealsFragment }): ReactNode {
  const [params, update] = useUrlParameters();
  // Held here, since a card changes group once it is handed over.
  const [asked, setAsked] = useState<{ id: string; Dialog: typeof HandDialog }>();
  const all = event.documents ?? [];
  const search = params.get('document') ?? '';
  const shown = all.filter(({ title }) => matchesSearch(title, search));
  const opened = all.find(({ id }) => id === asked?.id);

  if (all.length === 0) {
    return (
      <EmptyState
        icon={HandHelping}
        title="Rien à remettre"
        description="Les documents, objets et indices s’écrivent dans l’atelier. Vous les remettrez d’ici pendant le jeu."
      >
        <ButtonLink to={`/events/${event.id}/characters?tab=documents`} variant="outline">
          Ouvrir les documents
        </ButtonLink>
      </EmptyState>
    );
  }
  return (
    <Stack gap="6">
      <SearchBox
        label="Chercher un document"
        value={search}
        onChange={(document) => update({ document }, { replace: true })}
      />
      {shown.length === 0 && (
        <Text role="status" color="fg.muted">
          Aucun titre ne correspond à cette recherche.
        </Text>
      )}
      {GROUPS.map((group) => {
        const documents = shown.filter((document) => groupOf(document) === group);
        if (documents.length === 0) return null;
        return (
          <Section key={group} title={`${group} (${documents.length})`}>
            <Stack as="ul" gap="2.5">
              {documents.map((document) => (
                <RevealCard
                  key={document.id}
                  document={document}
                  castSize={event.characters.length}
                  onHand={() => setAsked({ id: document.id, Dialog: HandDialog })}
                  onTakeBack={() => setAsked({ id: document.id, Dialog: TakeBackDialog })}
                />
              ))}
            </Stack>
          </Section>
        );
      })}
      {asked && opened && (
        <FocusFallback>
          <asked.Dialog document={opened} cast={event.characters} onClose={() => setAsked(undefined)} />
        </FocusFallback>
      )}
    </Stack>
  );
}
