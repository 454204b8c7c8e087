import { Button, type ButtonProps } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useAction } from '../../shared/api/use-action';
import { FailureNotice } from '../../shared/feedback/notice';

export function ChangeButton({
  perform,
  ...button
}: ButtonProps & { perform: () => Promise<void> }): ReactNode {
  const { run, isRunning, failure } = useAction(perform);
  return (
    <>
      <FailureNotice failure={failure} />
      <Button loading={isRunning} loadingText={button.children} onClick={run} {...button} />
    </>
  );
}
