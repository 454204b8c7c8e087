import { Box, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { SheetBook } from '../../features/sheets/sheet-book';
import { listOf, matchesSearch } from '../../shared/format/text';
import { BackLink } from '../../shared/layout/back-link';
import { Detail, Details } from '../../shared/layout/details';
import { LinkRow } from '../../shared/layout/link-row';
import { PagedList } from '../../shared/lists/paged-list';
import { SearchBox } from '../../shared/lists/search-box';
import { StoryText } from '../../shared/story-text/story-text';
import { useUrlSearch } from '../../shared/url/use-url-state';
import type { Role, TeamData } from './shapes';

const NOT_A_TEXT = /^(__typename|stage|kind|contentType|revealedAt|id|\w+Id)$/;

function textOf(value: unknown): string {
  if (typeof value === 'string') return value;
  if (typeof value !== 'object' || value === null) return '';
  return Object.entries(value)
    .map(([key, inner]) => (NOT_A_TEXT.test(key) ? '' : textOf(inner)))
    .join(' ');
}

const describePlayers = ({ players }: Role): string => listOf(players) || 'Rôle non attribué';

export function CopiedRoles({ event }: { event: TeamData }): ReactNode {
  const [params] = useSearchParams();
  const [search, setSearch] = useUrlSearch();
  const open = event.roles.find(({ id }) => id === params.get('character'));
  const address = (character?: string): string =>
    `?${new URLSearchParams({ tab: 'search', ...(search && { q: search }), ...(character && { character }) })}`;

  if (open) {
    return (
      <Stack gap="4" maxW="2xl" mx="auto">
        <BackLink to={address()}>Toutes les fiches</BackLink>
        <Details>
          <Detail label="Interprète">{describePlayers(open)}</Detail>
          {open.masterNotes && (
            <Detail label="Notes MJ">
              <StoryText text={open.masterNotes} />
            </Detail>
          )}
        </Details>
        {open.sheet ? (
          <SheetBook
            sheet={open.sheet}
            eventTitle={event.title}
            timeZone={event.timeZone}
            colophon={open.isPublished ? 'Fiche telle qu’elle a été remise.' : 'Fiche non publiée.'}
          />
        ) : (
          <Text>Cette fiche n’était pas prête au moment de la copie.</Text>
        )}
      </Stack>
    );
  }
  return (
    <Stack gap="4">
      <SearchBox label="Chercher dans les fiches" value={search} onChange={setSearch} />
      <PagedList
        label="Fiches"
        items={event.roles.filter((role) => !search || matchesSearch(textOf(role), search))}
        empty={<Text color="fg.muted">Aucune fiche trouvée.</Text>}
      >
        {(role) => (
          <LinkRow to={address(role.id)}>
            <Box minW="0">
              <Text fontWeight="semibold">{role.name}</Text>
              <Text textStyle="sm" color="fg.muted">
                {describePlayers(role)}
              </Text>
            </Box>
          </LinkRow>
        )}
      </PagedList>
    </Stack>
  );
}
