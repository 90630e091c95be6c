import { Sparkles } from 'lucide';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { InputError } from '../../../core/errors.ts';
import { someOf } from '../../../core/phrases.ts';
import type { Sample, TileSet } from '../../../tiles/index.ts';
import { baseName } from '../../../tiles/notation/paths.ts';
import { describeError } from '../../common/notices.ts';
import { Button } from '../../controls/button.tsx';
import { Select } from '../../controls/choices.tsx';
import { Dialog } from '../../controls/dialog.tsx';
import { Note } from '../../controls/layout.tsx';
import { Art } from '../art/art.ts';
import type { Library } from '../art/pictures.ts';
import { SamplePicture } from '../sample/easel.tsx';
import { SampleSettings } from '../sample/settings.tsx';
import type { Settings } from '../sample/use-sample.ts';
import { PickButton } from './open-dialog.tsx';
import { readSample, type SampleSource, tryTo } from './sample-source.ts';

interface PreviewProps {
  set: TileSet;
  library: Library;
  onFiles(files: File[]): unknown;
}

function Preview({ set, library, onFiles }: PreviewProps) {
  const art = useMemo(() => new Art(set, library), [set, library]);
  useEffect(() => () => art.close(), [art]);
  const { missing } = art.pictures;
  return (
    <>
      <SamplePicture art={art} rows={(set.sample as Sample).rows} />
      {missing.length > 0 && (
        <Note>
          <div class="map-offer">
            <p>
              The pictures are in <b>{someOf(missing.map(baseName))}</b>. Choose or drop{' '}
              {missing.length > 1 ? 'them' : 'it'} too, or go on with plain colours.
            </p>
            <PickButton onFiles={onFiles}>Choose</PickButton>
          </div>
        </Note>
      )}
    </>
  );
}

interface SampleDialogProps {
  source: SampleSource;
  onFiles(files: File[]): unknown;
  onLearn(set: TileSet): void;
  onClose(): void;
}

export function SampleDialog({ source, onFiles, onLearn, onClose }: SampleDialogProps) {
  const { file, content, layers = [], library, doubt } = source;
  const [layer, setLayer] = useState<string>();
  // Pixel art is mostly drawn to repeat, and may fill no large map if it doesn't.
  const [settings, setSettings] = useState<Settings>(
    typeof content === 'string' ? { pattern: 2 } : { pattern: 3, wrap: 'xy' },
  );
  // The smallest pattern fits if any does, so there is a picture to look at even beside a refusal.
  const plainest = useMemo(() => tryTo(() => readSample(source, { layer, pattern: 2 })), [content, layer]);
  const learned = useMemo(() => tryTo(() => readSample(source, { layer, ...settings })), [content, layer, settings]);
  const isRefused = learned instanceof InputError;
  const actions = (
    <Button kind="primary" icon={Sparkles} disabled={isRefused} onClick={() => isRefused || onLearn(learned)}>
      Make a map like it
    </Button>
  );
  return (
    <Dialog title="Learn from a sample" actions={actions} onClose={onClose}>
      <p class="map-question">
        {doubt} A new map will be made of small squares of <b>{baseName(file)}</b>. The open map stays in My work.
      </p>
      {!(plainest instanceof InputError) && <Preview set={plainest} library={library} onFiles={onFiles} />}
      {isRefused && <Note tone="error">{describeError(learned)}</Note>}
      {layers.length > 0 && (
        <Select
          label="Layer"
          options={[
            { value: undefined, label: 'The lowest with tiles' },
            ...layers.map((value) => ({ value, label: value })),
          ]}
          value={layer}
          onChange={setLayer}
        />
      )}
      <SampleSettings settings={settings} onChange={(_, change) => setSettings({ ...settings, ...change })} />
    </Dialog>
  );
}
