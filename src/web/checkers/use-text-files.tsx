// Opens a user's file as text. One that is not Unicode is read as Windows-1252, and its user may name another encoding.
import { useEffect, useRef, useState } from 'preact/hooks';
import { locate } from '../../core/errors.ts';
import { EncodingDialog } from '../common/encoding-dialog.tsx';
import { readFileText } from '../common/files.ts';
import { attempt, dismiss, latestNotice, notify } from '../common/notices.ts';

/** `openText` is given the `earlier` text too when a file is read again. */
export function useTextFiles(openText: (text: string, name: string, earlier?: string) => Promise<void>) {
  const [doubted, setDoubted] = useState<{ file: File; text: string }>();
  const notice = useRef(0);
  const withdraw = () => dismiss(notice.current);
  useEffect(() => withdraw, []);

  const take = (text: string, { name }: File, earlier?: string) =>
    openText(text, name, earlier).catch((error) => Promise.reject(locate(error, { file: name })));

  async function open(file: File): Promise<void> {
    withdraw();
    let isUnicode = true;
    const text = await readFileText(file, {
      onWarning() {
        isUnicode = false;
      },
    });
    if (!isUnicode) {
      const run = () => {
        withdraw();
        setDoubted({ file, text });
      };
      notify(`${file.name} is not UTF-8, so it is read as Windows-1252.`, { action: { label: 'Change', run } });
      notice.current = latestNotice();
    }
    await take(text, file);
  }

  const close = () => setDoubted(undefined);
  const dialog = doubted && (
    <EncodingDialog
      file={doubted.file}
      onChoose={(text) => {
        close();
        void attempt(() => take(text, doubted.file, doubted.text));
      }}
      onClose={close}
    />
  );
  return { open, dialog };
}
