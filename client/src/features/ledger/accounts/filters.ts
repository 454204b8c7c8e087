import type { Account } from '../team/account';

export const SHOWN = ['all', 'due', 'overdue', 'owed', 'settled', 'members', 'donors'] as const;

export const FILTERS: Record<(typeof SHOWN)[number], { label: string; keeps: (row: Account) => boolean }> = {
  all: { label: 'Tous', keeps: () => true },
  due: { label: 'À encaisser', keeps: ({ balance }) => balance.dueCents > 0 },
  overdue: { label: 'En retard', keeps: ({ payment }) => payment.overdueCents > 0 },
  owed: { label: 'À rembourser', keeps: ({ balance }) => balance.dueCents < 0 },
  settled: { label: 'Réglés', keeps: ({ balance }) => balance.dueCents === 0 && balance.paidCents > 0 },
  members: {
    label: 'Déjà membres',
    keeps: ({ status, payment }) => payment.isMember && status !== 'CANCELLED',
  },
  donors: {
    label: 'Dons',
    keeps: ({ status, payment }) => payment.donationCents > 0 && status !== 'CANCELLED',
  },
};
