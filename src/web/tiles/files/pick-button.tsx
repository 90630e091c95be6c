import { FolderOpen } from 'lucide';
import { attempt } from '../../common/notices.ts';
import { Button } from '../../controls/button.tsx';
import { ACCEPTED } from './unpack.ts';

export function PickButton({ onFiles, children }: { onFiles(files: File[]): unknown; children: string }) {
  function pick(): void {
    const input = Object.assign(document.createElement('input'), { type: 'file', accept: ACCEPTED, multiple: true });
    input.onchange = () => attempt(() => onFiles([...(input.files ?? [])]));
    input.click();
  }
  return (
    <Button small icon={FolderOpen} onClick={pick}>
      {children}
    </Button>
  );
}
