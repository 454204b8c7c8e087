import { Button, Stack, Text } from '@chakra-ui/react';
import { ClipboardPaste } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { toFailure } from '../../../shared/api/failure';
import type { Overflow } from '../../../shared/api/schema.generated';
import { FormDialog } from '../../../shared/dialogs/form-dialog';
import { Notice } from '../../../shared/feedback/notice';
import { toast } from '../../../shared/feedback/toasts';
import { formatPrice } from '../../../shared/format/money';
import { count } from '../../../shared/format/text';
import { CheckboxField } from '../../../shared/forms/checkbox-field';
import { RadioCards } from '../../../shared/forms/radio-cards';
import { SelectField } from '../../../shared/forms/select-field';
import { useApiForm } from '../../../shared/forms/use-api-form';
import { MOVES_OTHERS } from '../moves-others';
import type { ParticipantsEventFragment } from '../participants.generated';
import { addSchema, BLANK_PERSON, type AddValues } from './add-values';
import { useAddParticipantsMutation, type AddParticipantsMutation } from './add.generated';
import { PasteDialog } from './paste-dialog';
import { PeopleFields } from './people-fields';

const OVERFLOWS = {
  WAITING_LIST: { label: 'Mettre le reste en liste d’attente', hint: 'Le nombre de places ne change pas.' },
  RAISE_LIMITS: { label: 'Augmenter le nombre de places', hint: 'Juste assez pour confirmer tout le monde.' },
};

// It appears where the button was, which is often the bottom of the screen.
const reveal = (question: HTMLElement | null): void => question?.scrollIntoView({ block: 'center' });

function announce({ addParticipants: added }: AddParticipantsMutation): void {
  const waiting = added.filter(({ status }) => status === 'WAITING_LIST').length;
  const done = count(added.length, 'personne ajoutée', 'personnes ajoutées');
  toast(waiting > 0 ? `${done}, dont ${waiting} en liste d’attente` : done);
}

interface Props {
  event: ParticipantsEventFragment;
  startsWithList?: boolean;
  onClose: () => void;
}

export function AddDialog({ event, startsWithList = false, onClose }: Props): ReactNode {
  const [isPasting, setIsPasting] = useState(startsWithList);
  const [isBrief, setIsBrief] = useState(false);
  const blank = { people: [BLANK_PERSON], tierId: event.tiers[0]?.id ?? '', invite: false };
  const [add] = useAddParticipantsMutation({ ...MOVES_OTHERS, onCompleted: announce });
  const [shortage, setShortage] = useState<string>();
  const [overflow, setOverflow] = useState<Overflow>('WAITING_LIST');
  const form = useApiForm({
    schema: addSchema,
    initialValues: blank,
    async onSubmit({ people, tierId, invite }) {
      try {
        await add({
          variables: {
            eventId: event.id,
            people: people.map((person) => ({ ...person, tierId })),
            overflow: shortage ? overflow : undefined,
            invite,
          },
        });
        onClose();
      } catch (error) {
        const lack = toFailure(error).fields.overflow;
        if (!lack || shortage) throw error;
        setShortage(lack);
      }
    },
  });
  const tiers = event.tiers.map(({ id, name, priceCents }) => ({
    value: id,
    label: `${name} · ${formatPrice(priceCents)}`,
  }));

  function takeList(pasted: AddValues['people']): void {
    const values = form.getValues();
    const typed = values.people.filter((person) => Object.values(person).some(Boolean));
    const people = [...typed, ...pasted];
    form.restart(blank, { ...values, people });
    setIsBrief(people.every(({ phone, birthDate }) => !phone && !birthDate));
    setIsPasting(false);
  }

  if (isPasting) {
    const leave = startsWithList && !form.isDirty ? onClose : (): void => setIsPasting(false);
    return <PasteDialog onRead={takeList} onClose={leave} />;
  }
  return (
    <FormDialog title="Ajouter des participants" form={form} submitLabel="Ajouter" onClose={onClose}>
      <Text textStyle="sm" color="fg.muted">
        Sans adresse e-mail, une personne ne reçoit ni fiche ni message. Pour un enfant, indiquez celle d’un
        parent.
      </Text>
      {!isBrief && (
        <Button variant="outline" alignSelf="start" onClick={() => setIsPasting(true)}>
          <ClipboardPaste />
          Coller une liste
        </Button>
      )}
      <PeopleFields control={form.control} isBrief={isBrief} />
      {tiers.length > 1 && <SelectField control={form.control} name="tierId" label="Tarif" options={tiers} />}
      <CheckboxField
        control={form.control}
        name="invite"
        label="Envoyer une invitation par e-mail"
        hint="Elle propose de lier l’inscription à un compte. Sinon, personne n’est prévenu avant l’envoi de sa fiche."
      />
      {shortage && (
        <Stack ref={reveal} gap="4">
          <Notice status="warning" title={shortage} />
          <RadioCards label="Que faire&nbsp;?" options={OVERFLOWS} value={overflow} onChange={setOverflow} />
        </Stack>
      )}
    </FormDialog>
  );
}
