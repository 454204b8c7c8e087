import * as z from 'zod/mini';
import { requiredDate, requiredText } from '../../shared/forms/schema';
import { useApiForm, type ApiForm } from '../../shared/forms/use-api-form';
import {
  MyChildrenDocument,
  useAddChildMutation,
  useUpdateChildMutation,
  type ChildFragment,
} from './children.generated';

const schema = z.object({
  firstName: requiredText,
  lastName: requiredText,
  birthDate: requiredDate,
  photoConsent: z.boolean(),
});

export type ChildForm = ApiForm<z.input<typeof schema>, z.output<typeof schema>>;

/** Edits this child, or adds one. */
export function useChildForm(child: ChildFragment | undefined, onSaved: (id: string) => void): ChildForm {
  const [update] = useUpdateChildMutation({ onCompleted: ({ updateChild }) => onSaved(updateChild.id) });
  const [add] = useAddChildMutation({
    refetchQueries: [MyChildrenDocument],
    awaitRefetchQueries: true,
    onCompleted: ({ addChild }) => onSaved(addChild.id),
  });
  return useApiForm({
    schema,
    initialValues: {
      firstName: child?.firstName ?? '',
      lastName: child?.lastName ?? '',
      birthDate: child?.birthDate ?? '',
      photoConsent: Boolean(child?.photoConsentAt),
    },
    onSubmit: (input) =>
      child ? update({ variables: { id: child.id, input } }) : add({ variables: { input } }),
  });
}
