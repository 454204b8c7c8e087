import { Button, Heading } from '@chakra-ui/react';
import { useEffect, useRef, type ReactNode } from 'react';
import { Notice } from '../../../shared/feedback/notice';
import { Form } from '../../../shared/forms/form';
import { Panel } from '../../../shared/layout/panel';
import { EventFields } from '../form/event-fields';
import { FIELD_GROUPS } from '../form/field-groups';
import { hasTiers, TierPrices } from '../form/tier-prices';
import { CoverField } from './cover-field';
import type { CopySourceFragment } from './event-wizard.generated';
import type { Wizard } from './use-wizard';
import { fieldsOfStep, isStepValid } from './wizard-values';

const DATES = ['eventDate', 'registrationDeadline'] as const;

export function WizardStep({ wizard, source }: { wizard: Wizard; source?: CopySourceFragment }): ReactNode {
  const { form, values, step, setStep } = wizard;
  const names = fieldsOfStep(step, values);
  const isLast = step === FIELD_GROUPS.length - 1;
  const hasDateToReview = DATES.some((name) => names.includes(name) && source?.[name] && !values[name]);

  const heading = useRef<HTMLHeadingElement>(null);
  const shownStep = useRef(step);
  useEffect(() => {
    if (shownStep.current === step) return;
    shownStep.current = step;
    const refused = heading.current?.parentElement?.querySelector<HTMLElement>('[aria-invalid="true"]');
    heading.current?.scrollIntoView({ block: 'nearest' });
    (refused ?? heading.current)?.focus();
  }, [step]);

  // Submitting a step that is not valid sends nothing, and shows its errors.
  const submit = isLast || !isStepValid(step, values) ? form.submit : (): void => setStep(step + 1);

  return (
    <Form
      form={{ ...form, submit }}
      submitLabel={isLast ? 'Créer l’événement' : 'Continuer'}
      busyLabel={isLast ? 'Création…' : undefined}
      secondaryAction={
        step > 0 && (
          <Button variant="outline" colorPalette="gray" onClick={() => setStep(step - 1)}>
            Retour
          </Button>
        )
      }
    >
      <Panel>
        <Heading ref={heading} tabIndex={-1} outline="none" scrollMarginTop="24">
          {FIELD_GROUPS[step]?.title}
        </Heading>
        {hasDateToReview && (
          <Notice status="warning" title="Date à revoir&nbsp;: celle de l’original n’est pas reprise." />
        )}
        <EventFields
          control={form.control}
          names={names}
          values={values}
          fixedPrice={hasTiers(source) && <TierPrices event={source} isCopy />}
        />
        {step === 0 && (
          <CoverField cover={wizard.cover} inherited={source?.coverThumbnailUrl} onChange={wizard.setCover} />
        )}
      </Panel>
    </Form>
  );
}
