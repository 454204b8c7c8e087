import type { StepStatus } from '../../../../../shared/api/schema.generated';
import { count } from '../../../../../shared/format/text';

type Steps = { status: StepStatus }[];

export const countDone = (steps: Steps): number => steps.filter(({ status }) => status === 'DONE').length;

/** `3 étapes sur 12`. */
export const formatSteps = (steps: Steps): string =>
  `${count(countDone(steps), 'étape')} sur ${steps.length}`;
