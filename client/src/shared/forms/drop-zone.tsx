import { Box, Button } from '@chakra-ui/react';
import type { LucideIcon } from 'lucide-react';
import { useRef, useState, type DragEvent, type ReactNode } from 'react';
import { EmptyState } from '../feedback/empty-state';

interface Props {
  icon: LucideIcon;
  title: string;
  description: string;
  accept: string;
  multiple?: boolean;
  /** What is under way. No file is taken meanwhile. */
  progress?: string;
  onFiles: (first: File, ...others: File[]) => void;
}

/** Takes files that are dropped on it, or picked with its button. */
export function DropZone({ accept, multiple, progress, onFiles, ...look }: Props): ReactNode {
  const picker = useRef<HTMLInputElement>(null);
  const [isHovered, setIsHovered] = useState(false);

  function take(files: FileList | null): void {
    const [first, ...others] = files ?? [];
    if (first && !progress) onFiles(first, ...others);
  }

  function onDrag(drag: DragEvent): void {
    // Otherwise the browser opens the file.
    drag.preventDefault();
    setIsHovered(drag.type === 'dragover');
    if (drag.type === 'drop') take(drag.dataTransfer.files);
  }

  return (
    <Box
      rounded="l3"
      bg={isHovered ? 'accent.subtle' : undefined}
      onDragOver={onDrag}
      onDragLeave={onDrag}
      onDrop={onDrag}
    >
      <EmptyState {...look}>
        <input
          ref={picker}
          hidden
          type="file"
          accept={accept}
          multiple={multiple}
          onChange={({ target }) => {
            take(target.files);
            // Otherwise, picking the same file again would do nothing.
            target.value = '';
          }}
        />
        <Button loading={Boolean(progress)} loadingText={progress} onClick={() => picker.current?.click()}>
          {multiple ? 'Choisir des fichiers' : 'Choisir un fichier'}
        </Button>
      </EmptyState>
    </Box>
  );
}
