import { z } from 'zod';
import { describeSubject } from '../../game/describe-subject.js';
import { type FieldSpec, fieldsOf, isHandwritten, isText, textsOfValue } from '../../game/fields.js';
import { requiredBy } from '../../game/references.js';
import type { Values } from '../../game/rows.js';
import type { StepOf } from '../../plan/step.js';
import { clip } from '../describe-story.js';
import type { Labels } from '../labels.js';
import { LINK } from '../reply-reader.js';
import { type ModelRequest, oneOf, request, text, texts } from './request.js';

const DEFAULT_INSTRUCTION = 'Propose une autre version, nettement différente.';
const OTHER_FIELD_LENGTH = 600;

function schemaOf({ format, choices }: FieldSpec, label: string): z.ZodType<string | string[]> {
  if (choices) return oneOf(choices);
  return format === 'STORY_TEXTS' ? texts(label) : text(label);
}

/** A model drops pictures readily, and the organiser did not ask for that. */
function withLostPictures(written: string | string[], before: unknown): string | string[] {
  if (typeof written !== 'string' || typeof before !== 'string') return written;
  const lost = (before.match(LINK) ?? []).filter((link) => link.startsWith('!') && !written.includes(link));
  return [written, ...lost].join('\n\n');
}

/** `row` is the subject's, which a public view may not hold: only its public fields are then shown. */
export function askRewrite(step: StepOf<'REWRITE'>, labels: Labels, row: Values): ModelRequest {
  const { subject, fields, isPublic } = step;
  const described = describeSubject(labels.game, '', subject, row);
  const labelOf = ({ name, label }: FieldSpec): string => described.labels?.[name] ?? label;
  const shown = (spec: FieldSpec): string =>
    textsOfValue(row[spec.name])
      .map((one) => labels.show(one))
      .join('\n');
  const visible = fieldsOf(subject).filter((spec) => !isHandwritten(spec) && (spec.isPublic || !isPublic));
  const asked = visible.filter(({ name }) => fields.includes(name));
  const original = asked
    .map((spec) => `${labelOf(spec)}, à récrire :\n${shown(spec) || '(vide)'}`)
    .join('\n');
  const others = visible
    .filter((spec) => !asked.includes(spec) && isText(spec) && shown(spec))
    .map((spec) => `${labelOf(spec)} :\n${clip(shown(spec), OTHER_FIELD_LENGTH)}`);
  return request({
    variables: {
      element: [`${described.label} : ${described.title}`, ...others, original].join('\n'),
      consigne: step.instruction ?? DEFAULT_INSTRUCTION,
    },
    original,
    focusIds: [subject.key, ...requiredBy(row).map(({ key }) => key)],
    schema: z.object(Object.fromEntries(asked.map((spec) => [spec.name, schemaOf(spec, labelOf(spec))]))),
    read(reply, reader) {
      const values = asked.map((spec) => {
        const written = reader.field(spec, reply[spec.name] ?? '');
        return [spec.name, withLostPictures(written, row[spec.name])] as const;
      });
      return [{ ...subject, values: Object.fromEntries(values) }];
    },
  });
}
