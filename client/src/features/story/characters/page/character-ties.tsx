import { Box, Heading, Link as StyledLink, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { DOCUMENT_KINDS } from '../../../../shared/document-kinds';
import { ButtonLink } from '../../../../shared/layout/button-link';
import { StoryText } from '../../../../shared/story-text/story-text';
import { AudiencePanel } from '../../editor/audience-panel';
import type { CharacterTiesFragment } from './character-ties.generated';

interface Tie {
  name: string;
  path: string;
  text?: string | null;
  /** Shown when there is no text. */
  note?: string;
}

/** What the character's sheet takes from the rest of the story, each with a link to where it is written. */
export function CharacterTies({
  character,
  canWrite,
}: {
  character: CharacterTiesFragment;
  canWrite: boolean;
}): ReactNode {
  const { id, event } = character;
  const room = `/events/${event.id}/characters`;
  const factions = event.factions.flatMap((faction) =>
    faction.members
      .filter((member) => member.character.id === id)
      .map(({ isSecret }) => ({
        name: faction.name + (isSecret ? ' (en secret)' : ''),
        path: `${room}?tab=factions&edit=${faction.id}`,
        text: faction.membersText,
      })),
  );
  const relationships = (event.relationships ?? [])
    .filter(({ characterA, characterB }) => [characterA.id, characterB.id].includes(id))
    .map(({ characterA, characterB, textA, textB, ...relationship }) => ({
      name:
        (characterA.id === id ? characterB : characterA).name + (relationship.isSecret ? ' (secrète)' : ''),
      path: `${room}?tab=relationships&edit=${relationship.id}`,
      text: characterA.id === id ? textA : textB,
    }));
  const intrigues = (character.intrigues ?? []).map((intrigue) => ({
    name: intrigue.title,
    path: `/events/${event.id}/intrigues/${intrigue.id}?field=parts.${id}`,
    text: intrigue.parts.find((part) => part.character.id === id)?.text,
  }));
  const documents = (event.documents ?? []).flatMap((document) => {
    const bond = describeBond(document, id);
    const path = `${room}?tab=documents&edit=${document.id}`;
    return bond
      ? { name: document.title, path, note: `${DOCUMENT_KINDS[document.kind].label} · ${bond}` }
      : [];
  });
  const action = (label: string, search: string): ReactNode =>
    canWrite && (
      <ButtonLink to={room + search} variant="subtle" alignSelf="start">
        {label}
      </ButtonLink>
    );

  return (
    <AudiencePanel
      audience="player"
      title="Ses liens"
      readers="Ces textes s’ajoutent à sa fiche. Le titre d’une intrigue n’y figure pas."
    >
      <Ties title="Factions" ties={factions} action={action('Choisir ses factions', '?tab=factions')} />
      <Ties
        title="Relations"
        ties={relationships}
        action={action('Ajouter une relation', `?tab=relationships&new=${id}`)}
      />
      <Ties title="Intrigues" ties={intrigues} action={action('Choisir ses intrigues', '?tab=grid')} />
      <Ties title="Documents" ties={documents} action={action('Choisir ses documents', '?tab=documents')} />
    </AudiencePanel>
  );
}

function describeBond(
  {
    isHeldBack,
    holder,
    intendedCharacters,
    revealedTo,
  }: NonNullable<CharacterTiesFragment['event']['documents']>[number],
  characterId: string,
): string | undefined {
  if (revealedTo.some(({ id }) => id === characterId)) return 'remis en jeu';
  if (!intendedCharacters.some(({ id }) => id === characterId)) return undefined;
  if (isHeldBack) return 'en réserve, pas encore sur sa fiche';
  return holder?.id === characterId ? 'en sa possession au début du jeu' : 'à lire';
}

function Ties({ title, ties, action }: { title: string; ties: Tie[]; action: ReactNode }): ReactNode {
  return (
    <Stack gap="2">
      <Heading as="h3" size="md">
        {title} ({ties.length})
      </Heading>
      {ties.map(({ name, path, text, note = 'Aucun texte pour sa fiche.' }) => (
        <Box key={path} ps="3" pb="1" borderStartWidth="2px" textStyle="sm">
          <StyledLink asChild variant="underline" minH="11" minW="11" fontWeight="medium">
            <Link to={path}>{name}</Link>
          </StyledLink>
          {text ? <StoryText text={text} /> : <Text color="fg.muted">{note}</Text>}
        </Box>
      ))}
      {action}
    </Stack>
  );
}
