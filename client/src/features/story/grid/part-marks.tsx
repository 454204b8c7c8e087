import { CircleCheck, PenLine } from 'lucide-react';

export const WRITTEN = {
  meaning: 'Texte écrit',
  mark: <CircleCheck size={22} color="var(--chakra-colors-green-fg)" />,
};

export const UNWRITTEN = {
  meaning: 'Texte à écrire',
  mark: <PenLine size={22} color="var(--chakra-colors-accent-fg)" />,
};
