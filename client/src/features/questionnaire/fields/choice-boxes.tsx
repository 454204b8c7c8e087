import { chakra, Flex } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { ControllerRenderProps } from 'react-hook-form';
import { toggleLine, toLines } from '../../../shared/forms/lines';

interface Props {
  type: 'radio' | 'checkbox';
  options: { value: string; label: string }[];
  /** It holds the chosen values, one a line. */
  field: Pick<ControllerRenderProps, 'name' | 'ref' | 'onChange'> & { value: string };
  /** Sets short labels side by side, each under its box. */
  isScale?: boolean;
}

const ROW = { gap: '3', py: '1' };
const STEP = { flexDirection: 'column', flex: '0 0 20%', gap: '1', py: '2' };

export function ChoiceBoxes({ type, options, field, isScale = false }: Props): ReactNode {
  const { name, value: text, onChange, ref } = field;
  // A value that has no box could never be unticked.
  const chosen = toLines(text).filter((line) => options.some(({ value }) => value === line));
  return (
    <Flex direction={isScale ? 'row' : 'column'} wrap={isScale ? 'wrap' : undefined}>
      {options.map(({ value, label }, index) => (
        <chakra.label
          key={value}
          display="flex"
          alignItems="center"
          minH="11"
          cursor="pointer"
          overflowWrap="anywhere"
          {...(isScale ? { ...STEP, flexGrow: options.length < 5 ? 1 : 0 } : ROW)}
        >
          <chakra.input
            ref={index === 0 ? ref : undefined}
            type={type}
            name={name}
            checked={chosen.includes(value)}
            onChange={() => onChange(type === 'radio' ? value : toggleLine(chosen.join('\n'), value))}
            boxSize="6"
            flexShrink="0"
            accentColor="accent.solid"
            focusVisibleRing="outside"
          />
          {label}
        </chakra.label>
      ))}
    </Flex>
  );
}
