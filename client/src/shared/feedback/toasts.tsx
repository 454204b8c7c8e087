import { HStack, VStack } from '@chakra-ui/react';
import { Check, type LucideIcon } from 'lucide-react';
import { useSyncExternalStore, type ReactNode } from 'react';
import { createStore } from '../store';

const DURATION_MS = 4000;
const MOST_VISIBLE = 3;

const toasts = createStore<{ id: number; message: string; icon: LucideIcon }[]>([]);
let lastId = 0;

/** Says that something worked, or with another icon that it is not allowed. A failure needs more than four seconds: it gets a `Notice`. */
export function toast(message: string, icon: LucideIcon = Check): void {
  const id = ++lastId;
  const others = toasts.get().filter((other) => other.message !== message);
  toasts.set([...others, { id, message, icon }].slice(-MOST_VISIBLE));
  setTimeout(() => toasts.set(toasts.get().filter((other) => other.id !== id)), DURATION_MS);
}

export function Toasts(): ReactNode {
  const visible = useSyncExternalStore(toasts.subscribe, toasts.get);
  return (
    <VStack
      aria-live="polite"
      pos="fixed"
      insetX="4"
      bottom={{ base: '20', md: '6' }}
      zIndex="toast"
      pointerEvents="none"
      _print={{ display: 'none' }}
    >
      {visible.map(({ id, message, icon: Icon }) => (
        <HStack
          key={id}
          // A pile would cover a phone's screen.
          _notLast={{ hideBelow: 'md' }}
          px="4"
          py="3"
          rounded="l2"
          bg="fg"
          color="bg"
          shadow="lg"
          textStyle="sm"
          fontWeight="medium"
          animation="slide-from-bottom 0.2s"
        >
          <Icon size={18} />
          {message}
        </HStack>
      ))}
    </VStack>
  );
}
