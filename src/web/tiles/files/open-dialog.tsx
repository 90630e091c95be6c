import { FolderOpen } from 'lucide';
import { someOf } from '../../../core/phrases.ts';
import { baseName } from '../../../tiles/notation/paths.ts';
import { attempt } from '../../common/notices.ts';
import { Button } from '../../controls/button.tsx';
import { Select } from '../../controls/choices.tsx';
import { Dialog } from '../../controls/dialog.tsx';
import { Note } from '../../controls/layout.tsx';
import type { Library } from '../art/pictures.ts';
import type { OpenedTexts } from './opened-texts.ts';
import { ACCEPTED } from './unpack.ts';

/** Files that can't be taken up until the user has added to them, or made a choice. */
export interface Question {
  readonly texts: ReadonlyMap<string, string>;
  readonly sorted: OpenedTexts;
  readonly parts: ReadonlyMap<string, string>;
  readonly library: Library;
  /** The tilesets that are missing or, if none is, the pictures. */
  readonly lacking: readonly string[];
  /** Whether the user has said that the map is a sample. */
  readonly isSample?: boolean;
}

interface OpenDialogProps {
  question: Question;
  /** The name of the set on the table. */
  current: string;
  onChange(question: Question): void;
  onFiles(files: File[]): unknown;
  onOpen(isAdding: boolean): void;
  onClose(): void;
}

export function OpenDialog({ question, current, onChange, onFiles, onOpen, onClose }: OpenDialogProps) {
  const { sorted, parts, lacking } = question;
  const { sets, layout } = sorted;
  const isStuck = sorted.missing.length > 0;
  const actions = (
    <>
      {!layout && <Button onClick={() => onOpen(true)}>Add to my tiles</Button>}
      <Button kind="primary" disabled={isStuck} onClick={() => onOpen(false)}>
        {layout ? 'Open' : 'Use only these'}
      </Button>
    </>
  );
  return (
    <Dialog title={layout ? 'Open a map' : 'Open tiles'} actions={actions} onClose={onClose}>
      {!layout && (
        <p class="map-question">
          The tiles of <b>{someOf(sets.map(({ file }) => file))}</b> can join yours ({current}), as an expansion does,
          or take their place. Either way a new map begins, and this one stays in My work.
        </p>
      )}
      {lacking.length > 0 && (
        <Note>
          <div class="map-offer">
            <p>
              {isStuck ? 'The map needs' : 'The pictures are in'} <b>{someOf(lacking.map(baseName))}</b>. Choose or drop{' '}
              {lacking.length > 1 ? 'them' : 'it'} too{isStuck ? '.' : ', or go on with the built-in art.'}
            </p>
            <PickButton onFiles={onFiles}>Choose</PickButton>
          </div>
        </Note>
      )}
      {[layout ?? [], sets]
        .flat()
        .filter(({ file }) => parts.has(file))
        .map((text) => (
          <Select
            key={text.file}
            label={`${text === layout ? 'Layer' : 'Set'} of ${text.file}`}
            options={text.parts.map((value) => ({ value, label: value }))}
            value={parts.get(text.file)}
            onChange={(part) => onChange({ ...question, parts: new Map(parts).set(text.file, part) })}
          />
        ))}
    </Dialog>
  );
}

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
