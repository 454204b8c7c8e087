import { Stack } from '@chakra-ui/react';
import { useRef, useState, type ReactNode } from 'react';
import { matchesSearch } from '../../../shared/format/text';
import { FilterButtons } from '../../../shared/lists/filter-buttons';
import { Pagination } from '../../../shared/lists/pagination';
import { useLocalPage } from '../../../shared/lists/use-local-page';
import { FormSearch } from '../form-search';
import { Hint } from '../hint';
import type { Offer } from './offers';

interface Props {
  offers: Offer[];
  pageSize: number;
  children: (offer: Offer) => ReactNode;
}

export function Catalogue({ offers, pageSize, children }: Props): ReactNode {
  const top = useRef<HTMLDivElement>(null);
  const [search, setSearch] = useState('');
  const [kind, setKind] = useState('characters');
  const found = offers.filter(({ name, description }) =>
    matchesSearch(`${name} ${description ?? ''}`, search),
  );
  const kinds = [
    { value: 'characters', title: 'Personnages', items: found.filter(({ isFaction }) => !isFaction) },
    { value: 'factions', title: 'Factions', items: found.filter(({ isFaction }) => isFaction) },
  ].filter(({ items }) => items.length > 0);
  const current = kinds.find(({ value }) => value === kind) ?? kinds[0];
  const { shown, paging } = useLocalPage(current?.items ?? [], pageSize);

  return (
    <Stack ref={top} gap="3">
      {offers.length > pageSize && (
        <FormSearch
          label="Rechercher un rôle"
          value={search}
          onChange={(text) => {
            setSearch(text);
            paging.onChange(1);
          }}
        />
      )}
      {current ? (
        <>
          {offers.some(({ isFaction }) => isFaction) && (
            <FilterButtons
              label="Parcourir"
              options={kinds.map(({ value, title, items }) => ({
                value,
                label: `${title} (${items.length})`,
              }))}
              value={current.value}
              onChange={(value) => {
                setKind(value);
                paging.onChange(1);
              }}
            />
          )}
          {current.value === 'factions' && (
            <Hint>Choisir ou refuser une faction vaut pour chacun de ses membres.</Hint>
          )}
          <Stack as="ul" aria-label={current.title} gap="2.5">
            {shown.map(children)}
          </Stack>
          <Pagination
            label={current.title}
            {...paging}
            onChange={(page) => {
              paging.onChange(page);
              top.current?.scrollIntoView();
            }}
          />
        </>
      ) : (
        <Hint role="status">Aucun rôle ne correspond. Essayez un autre mot.</Hint>
      )}
    </Stack>
  );
}
