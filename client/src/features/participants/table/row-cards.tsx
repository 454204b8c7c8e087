import { Box, chakra, Flex } from '@chakra-ui/react';
import { memo, type ReactNode } from 'react';
import { PagedList } from '../../../shared/lists/paged-list';
import { NAME_STYLE } from './grid-style';
import { RequirementBox, RowName, RowSelector, RowStatus, type RowProps, type RowsProps } from './row-parts';

const Card = chakra('div', {
  base: {
    px: '3',
    py: '1',
    bg: 'bg.panel',
    borderWidth: '1px',
    rounded: 'l3',
    textStyle: 'sm',
    _selected: { bg: 'accent.subtle', borderColor: 'accent.fg' },
    '& dl': {
      display: 'grid',
      gridTemplateColumns: 'fit-content(45%) 1fr',
      columnGap: '3',
      rowGap: '0.5',
      pb: '1.5',
      _empty: { display: 'none' },
    },
    '& dl > div': { display: 'contents' },
    '& dt': { color: 'fg.muted' },
    '& dd': { minW: '0', overflowWrap: 'anywhere' },
    // Keeps what has the focus clear of the selection's bar.
    '& :is(a, input)': { scrollMarginBottom: '20' },
    '& label': { ms: '-2.5' },
    ...NAME_STYLE,
  },
});

/** On a phone each row is a card, with its columns one under the other. */
export function RowCards({ sheet, view, selection }: RowsProps): ReactNode {
  return (
    <Box tabIndex={-1} outline="none">
      <PagedList label="Participants" items={view.rows} empty={null}>
        {(row) => <RowCard sheet={sheet} row={row} isSelected={selection.has(row.id)} />}
      </PagedList>
    </Box>
  );
}

const RowCard = memo(function RowCard(props: RowProps): ReactNode {
  const { sheet, row, isSelected } = props;
  const cells = sheet.columns.map((column) => ({ ...column, value: column.text(row) }));
  return (
    <Card data-selected={isSelected || undefined}>
      <Flex align="center" gap="1">
        <RowSelector {...props} />
        <RowName {...props} />
        {cells.some(({ key }) => key === 'status') && <RowStatus row={row} />}
      </Flex>
      <dl>
        {cells
          .filter(({ key, value, requirementId }) => value && key !== 'status' && !requirementId)
          .map(({ key, label, value }) => (
            <div key={key}>
              <dt>{label}</dt>
              <dd>{value}</dd>
            </div>
          ))}
      </dl>
      <Flex wrap="wrap" columnGap="3">
        {cells.map(
          ({ requirementId, label, value }) =>
            requirementId && (
              <RequirementBox
                key={requirementId}
                sheet={sheet}
                row={row}
                columnId={requirementId}
                label={label}
              >
                {value ? `${label} (${value})` : label}
              </RequirementBox>
            ),
        )}
      </Flex>
    </Card>
  );
});
