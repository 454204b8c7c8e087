import { toWallTime } from '../../../shared/format/dates';
import { formatAmount } from '../../../shared/format/money';
import { count } from '../../../shared/format/text';
import { describeRegistration } from '../../../shared/registration-status';
import { addressOf } from '../contact';
import type { ParticipantsEventFragment } from '../participants.generated';
import { ageOn } from './age';
import type { Column } from './column';
import type { RowFragment } from './table.generated';

type Event = ParticipantsEventFragment;

function momentColumn({ timeZone }: Event, key: 'createdAt' | 'checkedInAt', label: string): Column {
  const moment = new Intl.DateTimeFormat('fr-FR', { dateStyle: 'short', timeStyle: 'short', timeZone });
  return {
    key,
    label,
    group: 'Inscription',
    width: 10,
    text: (row) => row[key] && moment.format(new Date(row[key])),
    rank: (row) => row[key] && Date.parse(row[key]),
  };
}

/** What the whole team may read. */
export function standingColumns(event: Event): Column[] {
  const group = 'Inscription';
  const tier: Column = {
    key: 'tier',
    label: 'Tarif',
    group,
    width: 7,
    isDefault: true,
    text: (row) => row.tier?.name,
  };
  const draw: Column = {
    key: 'draw',
    label: 'Tirage',
    group,
    width: 6,
    isDefault: true,
    text: ({ lotteryRank }) => lotteryRank?.toString(),
  };
  return [
    {
      key: 'status',
      label: 'Statut',
      group,
      width: 11,
      isDefault: true,
      text: (row) => describeRegistration(row).label,
    },
    ...(event.tiers.length > 0 ? [tier] : []),
    ...(event.registrationMode === 'LOTTERY' ? [draw] : []),
    {
      key: 'missing',
      label: 'À régulariser',
      group,
      width: 17,
      isDefault: true,
      needs: 'missing',
      text: ({ missing }) => missing?.map(({ label }) => label).join(' · '),
    },
    momentColumn(event, 'createdAt', 'Date d’inscription'),
    { ...momentColumn(event, 'checkedInAt', 'Arrivée'), isDefault: !event.viewerCan.manageRegistrations },
  ];
}

export function contactColumns({ eventDate, timeZone }: Event): Column[] {
  const day = toWallTime(eventDate ?? new Date().toISOString(), timeZone);
  const profile = { group: 'Coordonnées', needs: 'profile' } as const;
  return [
    { key: 'email', label: 'E-mail', group: 'Coordonnées', width: 15, isDefault: true, text: addressOf },
    { ...profile, key: 'phone', label: 'Téléphone', width: 11, text: ({ user }) => user.phone },
    { ...profile, key: 'lastName', label: 'Nom de famille', width: 10, text: ({ user }) => user.lastName },
    {
      ...profile,
      key: 'age',
      label: eventDate ? 'Âge au jeu' : 'Âge',
      width: 7,
      text: ({ user }) => user.birthDate && count(ageOn(day, user.birthDate), 'an'),
    },
  ];
}

export function moneyColumns(): Column[] {
  function column(key: 'dueCents' | 'paidCents', label: string): Column {
    const rank = ({ balance }: RowFragment): number => balance?.[key] ?? 0;
    return {
      key,
      label,
      group: 'Paiement',
      width: 7,
      rank,
      text: (row) => (rank(row) ? formatAmount(rank(row)) : null),
    };
  }
  return [column('dueCents', 'Reste dû'), column('paidCents', 'Payé')];
}
