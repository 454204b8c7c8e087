import { Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { ItemTitle } from '../items/item-title';
import { Disclosure } from '../layout/disclosure';
import { StatusBadge } from '../layout/status-badge';
import { MessageBody } from '../message-body';
import type { Template } from './template-dialog';
import { TEMPLATE_TYPES } from './wording';

interface Props {
  template: Template & { isGenerated?: boolean };
  /** When it leaves, and to whom. */
  plan: string | null;
  isFolded?: boolean;
}

export function TemplateCard({ template, plan, isFolded = false }: Props): ReactNode {
  const { title, type, content, isGenerated = false } = template;
  const body = <MessageBody content={content} format="MARKDOWN" />;
  return (
    <>
      <ItemTitle isGenerated={isGenerated} badge={<StatusBadge label={TEMPLATE_TYPES[type]} color="gray" />}>
        {title}
      </ItemTitle>
      {plan && (
        <Text textStyle="sm" color="fg.muted">
          {plan}
        </Text>
      )}
      {isFolded ? <Disclosure summary="Lire le texte">{body}</Disclosure> : body}
    </>
  );
}
