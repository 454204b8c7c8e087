import type { CreateMessageTemplateInput } from '../api/schema.generated';
import { useOutdateCompleteness } from '../api/use-outdate-completeness';
import {
  ReadEventTemplatesDocument,
  useCreateMessageTemplateMutation,
  WelcomeTemplateDocument,
} from './event-templates.generated';

export function useCreateTemplate(eventId: string): (input: CreateMessageTemplateInput) => Promise<unknown> {
  const [create] = useCreateMessageTemplateMutation({
    refetchQueries: [{ query: ReadEventTemplatesDocument, variables: { eventId } }, WelcomeTemplateDocument],
    onCompleted: useOutdateCompleteness(eventId),
  });
  return (input) => create({ variables: { eventId, input } });
}
