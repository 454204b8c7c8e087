import { chakra, Stack, Text } from '@chakra-ui/react';
import { useRef, type ReactNode } from 'react';
import { StatusBadge } from '../../../../shared/layout/status-badge';
import type { TemplateCardFragment } from './templates.generated';

const Row = chakra('button', {
  base: {
    display: 'flex',
    alignItems: 'center',
    justifyContent: 'space-between',
    gap: '3',
    w: 'full',
    minH: '11',
    px: '3',
    py: '1.5',
    textAlign: 'start',
    textStyle: 'xs',
    borderWidth: '1px',
    rounded: 'l2',
    cursor: 'pointer',
    focusVisibleRing: 'outside',
    _hover: { bg: 'bg.subtle' },
  },
});

interface Props {
  variables: TemplateCardFragment['variables'];
  text: string;
  onChange: (text: string) => void;
  /** The text area that receives the variables. */
  children: ReactNode;
}

export function VariablePicker({ variables, text, onChange, children }: Props): ReactNode {
  const root = useRef<HTMLDivElement>(null);

  function insert(mark: string): void {
    const area = root.current?.querySelector('textarea');
    if (!area) return;
    const { selectionStart: start, selectionEnd: end } = area;
    // Written here first, since React's own write would send the caret to the end.
    area.value = text.slice(0, start) + mark + text.slice(end);
    area.setSelectionRange(start + mark.length, start + mark.length);
    area.focus();
    onChange(area.value);
  }

  return (
    <Stack ref={root} gap="2">
      {children}
      <Text mt="2" textStyle="sm">
        Chaque variable est obligatoire. Appuyez sur l’une d’elles pour l’insérer au curseur.
      </Text>
      <Stack as="ul" aria-label="Variables" gap="1.5">
        {variables.map(({ name, description }) => {
          const mark = `{{${name}}}`;
          const isPresent = new RegExp(`{{\\s*${name}\\s*}}`).test(text);
          return (
            <li key={name}>
              <Row type="button" onClick={() => insert(mark)}>
                <span>
                  <chakra.code display="block" fontWeight="semibold" color="accent.fg">
                    {mark}
                  </chakra.code>
                  {description}
                </span>
                <StatusBadge
                  label={isPresent ? 'Présente' : 'Manquante'}
                  color={isPresent ? 'green' : 'red'}
                />
              </Row>
            </li>
          );
        })}
      </Stack>
    </Stack>
  );
}
