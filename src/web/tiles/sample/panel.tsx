// The Sample tab: samples to begin with, and the open one to paint on.
import './sample.css';
import { Download, Plus } from 'lucide';
import { useId, useMemo, useState } from 'preact/hooks';
import { capitalised } from '../../../core/phrases.ts';
import type { TileSet } from '../../../tiles/index.ts';
import { isLearned, isOfPixels, type LearnedSet } from '../../../tiles/play/painting.ts';
import { download } from '../../common/files.ts';
import { attempt } from '../../common/notices.ts';
import { Button } from '../../controls/button.tsx';
import { Icon } from '../../controls/icon.tsx';
import { Note } from '../../controls/layout.tsx';
import { Art } from '../art/art.ts';
import { labelWord } from '../describe.ts';
import { sampleFormat } from '../files/exports.ts';
import { PickButton } from '../files/open-dialog.tsx';
import { SideFields } from '../panel/new-dialog.tsx';
import { Impossible } from '../panel/solving.tsx';
import { Thumbnail } from '../tray.tsx';
import type { Editor } from '../use-editor.ts';
import type { TileMap } from '../use-map.ts';
import { Easel, SamplePicture } from './easel.tsx';
import { SampleSettings } from './settings.tsx';
import { STARTERS } from './starters.ts';
import { useSample } from './use-sample.ts';

/** The others are taken from the sample, with a right click. */
const MOST_SWATCHES = 60;

function Starter({ set, onChoose }: { set: TileSet; onChoose(): void }) {
  const art = useMemo(() => new Art(set, new Map()), [set]);
  return (
    <button type="button" class="sample-starter" onClick={onChoose}>
      {set.sample && <SamplePicture art={art} rows={set.sample.rows} />}
      {set.name}
    </button>
  );
}

interface PaletteProps {
  art: Art;
  set: LearnedSet;
  brush: string;
  onChoose(word: string): void;
}

function Palette({ art, set, brush, onChoose }: PaletteProps) {
  const group = useId();
  const nameOf = labelWord(set);
  const words = new Set([...set.tiles.slice(0, MOST_SWATCHES).map(({ name }) => name), brush]);
  return (
    <fieldset class="sample-palette" aria-label="Brush">
      {[...words].map((word) => (
        <label key={word} title={capitalised(nameOf(word))}>
          <input
            type="radio"
            name={group}
            aria-label={nameOf(word)}
            checked={word === brush}
            onChange={() => onChoose(word)}
          />
          <Thumbnail art={art} tile={word} rotation={0} />
        </label>
      ))}
      {isOfPixels(set) && (
        <label title="Another colour">
          <input
            type="color"
            aria-label="Another colour"
            value={brush.slice(0, 7)}
            onChange={(event) => onChoose(event.currentTarget.value)}
          />
          <Icon icon={Plus} />
        </label>
      )}
    </fieldset>
  );
}

function Painting({ editor, set }: { editor: Editor; set: LearnedSet }) {
  const { rows, settings, refusal, paint, endStroke, change } = useSample(editor, set);
  // The first word is most often the background, with which a first stroke would show nothing.
  const [chosen, setChosen] = useState((set.tiles[1] ?? set.tiles[0]).name);
  const brush = isOfPixels(set) || set.tiles.some(({ name }) => name === chosen) ? chosen : set.tiles[0].name;
  const { art } = editor;
  return (
    <>
      <Easel
        art={art}
        rows={rows}
        nameOf={labelWord(set)}
        onPaint={(cells) => paint(brush, cells)}
        onStrokeEnd={endStroke}
        onPick={setChosen}
      />
      <Palette art={art} set={set} brush={brush} onChoose={setChosen} />
      {refusal ? <Note tone="error">{refusal}</Note> : <Impossible editor={editor} />}
      <SampleSettings settings={settings} onChange={change} />
      <fieldset class="columns map-size sample-size" aria-label="The sample’s size">
        <SideFields
          of="Sample"
          size={settings}
          onChange={(size) => change(`size ${size.width}x${size.height}`, size)}
        />
      </fieldset>
    </>
  );
}

interface SamplePanelProps {
  map: TileMap;
  editor: Editor;
  onFiles(files: File[]): unknown;
}

export function SamplePanel({ map, editor, onFiles }: SamplePanelProps) {
  const { set } = editor.state.layout;
  const key = useMemo(() => ({}), [map.game]);

  async function save(learned: LearnedSet): Promise<void> {
    const { extension, make } = sampleFormat(map.toSave, learned);
    download(`sample${extension}`, await make());
  }

  return (
    <div class="stack map-rules">
      {isLearned(set) ? (
        <Painting key={key} editor={editor} set={set} />
      ) : (
        <p class="faint">
          Paint a small picture, and get a large map like it. Begin with one of these, or open your own: a PNG, a text
          grid or a Tiled map.
        </p>
      )}
      <fieldset class="field">
        <legend class={isLearned(set) ? undefined : 'visually-hidden'}>Begin a new map from a sample</legend>
        <div class="columns">
          {STARTERS.map((starter) => (
            <Starter key={starter.name} set={starter} onChoose={() => map.addSample(starter)} />
          ))}
        </div>
      </fieldset>
      <div class="columns">
        <PickButton onFiles={onFiles}>Open a sample</PickButton>
        {isLearned(set) && (
          <Button small icon={Download} onClick={() => attempt(() => save(set))}>
            Save the sample
          </Button>
        )}
      </div>
    </div>
  );
}
