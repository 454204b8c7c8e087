import type { ReactNode } from 'react';
import type { Options } from 'react-markdown';
import FormattedText from '../layout/formatted-text';
import { AgreementChip, MentionChip } from './story-chips';
import { StoryPicture } from './story-picture';
import { findStoryNodes, PROSE_ONLY, type StoryNode } from './story-tree';

function remarkStory(this: { data: (key: string, value: unknown) => unknown }): typeof findStoryNodes {
  this.data('micromarkExtensions', [PROSE_ONLY]);
  return findStoryNodes;
}

// Markdown makes no `span` of its own, so each one carries a story node through to React.
const toSpan = (_: unknown, story: StoryNode): object => ({
  type: 'element',
  tagName: 'span',
  properties: {},
  children: [],
  data: { story },
});

function StorySpan({ node }: { node?: { data?: object } }): ReactNode {
  const { story } = node?.data as { story: StoryNode };
  if (story.type === 'mention') return <MentionChip id={story.id} name={story.name} />;
  if (story.type === 'picture') return <StoryPicture id={story.id} alt={story.alt} />;
  return <AgreementChip forms={story.forms} characterId={story.characterId} />;
}

const STORY = {
  remarkPlugins: [remarkStory],
  remarkRehypeOptions: { handlers: { mention: toSpan, agreement: toSpan, picture: toSpan } },
  components: { span: StorySpan },
} as Options;

export default function FormattedStory({ text }: { text: string }): ReactNode {
  return <FormattedText text={text} additions={STORY} />;
}
