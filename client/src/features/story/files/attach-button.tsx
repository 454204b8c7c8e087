import { Button } from '@chakra-ui/react';
import { Paperclip } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { toFailure } from '../../../shared/api/failure';
import { uploadFile } from '../../../shared/api/upload-file';
import { Notice } from '../../../shared/feedback/notice';
import { ATTACHMENT_TYPES } from './attachment-types';

interface Props {
  path: string;
  onUploaded: () => Promise<unknown>;
}

/** A file that is refused does not stop the next ones. */
export function AttachButton({ path, onUploaded }: Props): ReactNode {
  const picker = useRef<HTMLInputElement>(null);
  const [progress, setProgress] = useState<string>();
  const [refusals, setRefusals] = useState<string[]>([]);
  const report = (error: unknown): void =>
    setRefusals((earlier) => [...new Set([...earlier, toFailure(error).message])]);

  async function send(files: File[]): Promise<void> {
    setRefusals([]);
    for (const [index, file] of files.entries()) {
      setProgress(files.length > 1 ? `Envoi ${index + 1} sur ${files.length}…` : 'Envoi…');
      await uploadFile(path, file).catch(report);
    }
    await onUploaded().catch(report);
    setProgress(undefined);
  }

  return (
    <>
      {refusals.map((message) => (
        <Notice key={message} status="error" title={message} />
      ))}
      <input
        ref={picker}
        hidden
        multiple
        type="file"
        accept={ATTACHMENT_TYPES.join()}
        onChange={({ target }) => {
          void send([...(target.files ?? [])]);
          // Otherwise, picking the same file again would do nothing.
          target.value = '';
        }}
      />
      <Button
        variant="outline"
        colorPalette="gray"
        alignSelf="start"
        loading={progress !== undefined}
        loadingText={progress}
        onClick={() => picker.current?.click()}
      >
        <Paperclip />
        Joindre un PDF ou une image
      </Button>
    </>
  );
}
