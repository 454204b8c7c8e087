import type { JSONContent } from '@tiptap/core';
import { readProse } from '../../../../shared/rich-text/read-prose';
import { findStoryNodes } from '../../../../shared/story-text/story-tree';

export function readMarkdown(text: string): JSONContent {
  return readProse(text, findStoryNodes);
}
