// Lets the user name the encoding of a file that is not Unicode.
import { useEffect, useState } from 'preact/hooks';
import { printable } from '../../core/text.ts';
import { Button } from '../controls/button.tsx';
import { Select } from '../controls/choices.tsx';
import { Dialog } from '../controls/dialog.tsx';
import { Note } from '../controls/layout.tsx';
import { readFileText } from './files.ts';
import { describeError } from './notices.ts';

const ENCODINGS = Object.entries({
  'Windows-1252': 'Western European',
  'Windows-1250': 'Central European',
  'ISO-8859-2': 'Central European',
  'Windows-1251': 'Cyrillic',
  'KOI8-R': 'Cyrillic',
  'KOI8-U': 'Ukrainian',
  IBM866: 'Cyrillic, DOS',
  'Windows-1257': 'Baltic',
  'Windows-1253': 'Greek',
  'Windows-1254': 'Turkish',
  'Windows-1255': 'Hebrew',
  'Windows-1256': 'Arabic',
  Macintosh: 'Western European',
  GB18030: 'Simplified Chinese',
  Big5: 'Traditional Chinese',
  Shift_JIS: 'Japanese',
  'EUC-KR': 'Korean',
}).map(([value, script]) => ({ value, label: `${script} (${value})` }));

const SAMPLE_LINES = 5;
const SAMPLE_LENGTH = 60;

/** The first few lines that an encoding makes a difference to. */
function sampleOf(text: string): string[] {
  const lines = new Set<string>();
  for (const { index } of text.matchAll(/[^\0-\x7f].*/g)) {
    const before = text.slice(Math.max(0, index - SAMPLE_LENGTH / 3), index).replace(/^.*\n/s, '');
    lines.add(printable(before + text.slice(index, index + SAMPLE_LENGTH).replace(/\n.*/s, '')));
    if (lines.size === SAMPLE_LINES) break;
  }
  return [...lines];
}

export function EncodingDialog({
  file,
  onChoose,
  onClose,
}: {
  file: File;
  onChoose(text: string): void;
  onClose(): void;
}) {
  const [encoding, setEncoding] = useState(ENCODINGS[0].value);
  const [reading, setReading] = useState<{ encoding: string; text?: string; problem?: string }>();
  useEffect(() => {
    let isWanted = true;
    readFileText(file, { encoding }).then(
      (text) => isWanted && setReading({ encoding, text }),
      (error) => isWanted && setReading({ encoding, problem: describeError(error) }),
    );
    return () => {
      isWanted = false;
    };
  }, [file, encoding]);

  const text = reading?.encoding === encoding ? reading.text : undefined;
  const readButton = (
    <Button kind="primary" disabled={!text} onClick={() => text && onChoose(text)}>
      Read it again
    </Button>
  );
  return (
    <Dialog title="The file’s encoding" actions={readButton} onClose={onClose}>
      <Select label="Encoding" options={ENCODINGS} value={encoding} onChange={setEncoding} />
      <p class="faint">Choose the one in which these lines read properly.</p>
      <div role="status" aria-label="Sample">
        {sampleOf(reading?.text ?? '').map((line) => (
          <p key={line}>{line}</p>
        ))}
      </div>
      {reading?.problem && <Note tone="error">{reading.problem}</Note>}
    </Dialog>
  );
}
