import { Badge, Spinner } from '@chakra-ui/react';
import { Node, type Attribute } from '@tiptap/core';
import { NodeViewWrapper, ReactNodeViewRenderer } from '@tiptap/react';
import type { ReactNode } from 'react';
import * as z from 'zod/mini';
import { AgreementChip, MentionChip } from '../../../../shared/story-text/story-chips';
import { StoryPicture } from '../../../../shared/story-text/story-picture';
import { CHARACTER_ID } from '../../../../shared/story-text/syntax';

const id = z.string().check(z.regex(CHARACTER_ID));

interface Atom<Shape extends z.core.$ZodShape> {
  name: string;
  attributes: z.ZodMiniObject<Shape>;
  toText: (attributes: z.output<z.ZodMiniObject<Shape>>) => string;
  show: (attributes: z.output<z.ZodMiniObject<Shape>>) => ReactNode;
}

function parseJson(text: string | null): unknown {
  try {
    return JSON.parse(text ?? '');
  } catch {
    return null;
  }
}

/** A piece that is edited as a whole. It goes through the clipboard as JSON, which is checked on the way back. */
function defineAtom<Shape extends z.core.$ZodShape>({ name, attributes, toText, show }: Atom<Shape>): Node {
  const carrier = `data-story-${name}`;
  const unwritten: Attribute = { default: null, rendered: false, parseHTML: () => null };
  return Node.create({
    name,
    group: 'inline',
    inline: true,
    atom: true,
    addAttributes: () => Object.fromEntries(Object.keys(attributes.shape).map((key) => [key, unwritten])),
    parseHTML: () => [
      {
        tag: `span[${carrier}]`,
        getAttrs: (element) => attributes.safeParse(parseJson(element.getAttribute(carrier))).data ?? false,
      },
    ],
    renderHTML: ({ node }) => [
      'span',
      { [carrier]: JSON.stringify(node.attrs) },
      toText(attributes.parse(node.attrs)),
    ],
    renderText: ({ node }) => toText(attributes.parse(node.attrs)),
    addNodeView: () =>
      ReactNodeViewRenderer(({ node }) => (
        <NodeViewWrapper as="span">{show(attributes.parse(node.attrs))}</NodeViewWrapper>
      )),
  });
}

export const STORY_NODES = [
  defineAtom({
    name: 'mention',
    attributes: z.object({ id, name: z.string() }),
    toText: ({ name }) => name,
    show: (mention) => <MentionChip {...mention} />,
  }),
  defineAtom({
    name: 'agreement',
    attributes: z.object({ forms: z.array(z.string()), characterId: z.nullable(id) }),
    toText: ({ forms }) => `{${forms.join('|')}}`,
    show: (agreement) => <AgreementChip {...agreement} />,
  }),
  defineAtom({
    name: 'picture',
    attributes: z.object({ id, alt: z.string() }),
    toText: ({ alt }) => alt,
    show: (picture) => <StoryPicture {...picture} />,
  }),
  // Keeps the place of a pasted picture while it is sent. It is never stored.
  defineAtom({
    name: 'upload',
    attributes: z.object({ key: z.number() }),
    toText: () => '',
    show: () => (
      <Badge colorPalette="gray">
        <Spinner size="xs" />
        Envoi de l’image…
      </Badge>
    ),
  }),
];
