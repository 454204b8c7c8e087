import { Heading, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { listOf } from '../../shared/format/text';
import { inSentence } from '../../shared/format/names';
import { StoryText } from '../../shared/story-text/story-text';
import { Aside, Chapter } from './book-parts';
import type { SheetBookFragment } from './sheet-book.generated';

export function FactionsChapter({ factions }: Pick<SheetBookFragment, 'factions'>): ReactNode {
  if (factions.length === 0) return null;
  return (
    <Chapter title="Vos factions">
      {factions.map(({ name, description, membersText, isSecret, fellows }, index) => (
        <Entry key={index} title={name}>
          {description && <Aside text={description} />}
          {isSecret && (
            <Text fontWeight="semibold">
              Votre appartenance est secrète&nbsp;: même les autres membres l’ignorent.
            </Text>
          )}
          {membersText && <StoryText text={membersText} />}
          {fellows.length > 0 && (
            <Text hyphens="manual">Vous y connaissez {listOf(fellows.map(inSentence))}.</Text>
          )}
        </Entry>
      ))}
    </Chapter>
  );
}

export function RelationshipsChapter({ relationships }: Pick<SheetBookFragment, 'relationships'>): ReactNode {
  if (relationships.length === 0) return null;
  // Two characters may have several relationships, which read under one name.
  const texts = new Map<string, string[]>();
  for (const { name, text } of relationships) texts.set(name, [...(texts.get(name) ?? []), text]);
  return (
    <Chapter title="Vos relations">
      {[...texts].map(([name, passages]) => (
        <Entry key={name} title={name}>
          <StoryText text={passages.join('\n\n')} />
        </Entry>
      ))}
    </Chapter>
  );
}

function Entry({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <Stack gap="2" mb="6" lineHeight="1.65" _last={{ mb: '0' }}>
      <Heading as="h3" fontSize="0.95em" lineHeight="short" hyphens="manual" breakAfter="avoid">
        {title}
      </Heading>
      {children}
    </Stack>
  );
}
