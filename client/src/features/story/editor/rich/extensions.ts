import type { Extensions } from '@tiptap/core';
import { proseKit } from '../../../../shared/rich-text/prose-kit';
import { STORY_NODES } from './story-nodes';
import { TypedMarks } from './typed-marks';

export const EXTENSIONS: Extensions = [proseKit(), ...STORY_NODES, TypedMarks];
