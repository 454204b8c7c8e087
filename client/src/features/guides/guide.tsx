import { Heading, Link, SimpleGrid } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { Options } from 'react-markdown';
import FormattedText from '../../shared/layout/formatted-text';
import { Panel } from '../../shared/layout/panel';
import { readGuide } from './read-guide';

// A guide's sections are the page's own, so their subheadings keep their level.
const OWN_HEADINGS: Options = { components: { h3: 'h3' } };

export function Guide({ markdown }: { markdown: string }): ReactNode {
  const { introduction, sections } = readGuide(markdown);
  return (
    <>
      <FormattedText text={introduction} />
      <Panel as="nav" aria-label="Sommaire" py="2" md={{ py: '3' }} _print={{ display: 'none' }}>
        <SimpleGrid as="ul" columns={{ base: 1, sm: 2 }} columnGap="6">
          {sections.map(({ anchor, title }) => (
            <li key={anchor}>
              <Link href={`#${anchor}`} display="flex" minH="11" color="accent.fg" fontWeight="medium">
                {title}
              </Link>
            </li>
          ))}
        </SimpleGrid>
      </Panel>
      {sections.map(({ anchor, title, text }) => (
        <Panel key={anchor} as="section" id={anchor} aria-label={title} gap="3">
          <Heading>{title}</Heading>
          <FormattedText text={text} additions={OWN_HEADINGS} />
        </Panel>
      ))}
    </>
  );
}
