import { useRef, useState } from 'preact/hooks';
import { type Warning, withPlace } from '../../../core/errors.ts';
import { counted } from '../../../core/words.ts';
import { baseName } from '../../../tiles/formats/paths.ts';
import { someOf } from '../../../tiles/formats/reading.ts';
import { Button } from '../../controls/button.tsx';
import { Select } from '../../controls/choices.tsx';
import { Dialog } from '../../controls/dialog.tsx';
import { attempt, notify } from '../../shared/notices.ts';
import { useLatest } from '../../shared/use-latest.ts';
import { usePaste } from '../../shared/use-paste.ts';
import { dress, type Library } from '../art/pictures.ts';
import { pictureTrouble, setName } from '../panel/set.tsx';
import type { TileMap } from '../use-map.ts';
import { type Parcel, readParcel, sortTexts, usualParts } from './parcel.ts';
import { type Unpacked, unpack } from './unpack.ts';

interface Question {
  readonly parcel: Parcel;
  readonly parts: ReadonlyMap<string, string>;
  readonly library: Library;
}

interface DialogProps {
  question: Question;
  /** The name of the set on the table. */
  current: string;
  onChange(question: Question): void;
  onOpen(isAdding: boolean): void;
  onClose(): void;
}

function OpenDialog({ question, current, onChange, onOpen, onClose }: DialogProps) {
  const { parcel, parts } = question;
  const { sets, layout } = parcel;
  const actions = (
    <>
      {!layout && <Button onClick={() => onOpen(true)}>Add to my tiles</Button>}
      <Button kind="primary" onClick={() => onOpen(false)}>
        {layout ? 'Open' : 'Use only these'}
      </Button>
    </>
  );
  return (
    <Dialog title={layout ? 'Open a map' : 'Open tiles'} actions={actions} onClose={onClose}>
      {!layout && (
        <p class="map-question">
          The tiles of <b>{someOf(sets.map(({ file }) => file))}</b> can join yours ({current}), as an expansion does,
          or take their place. Either way a new map begins, and Undo brings this one back.
        </p>
      )}
      {[...sets, ...(layout ? [layout] : [])]
        .filter((text) => text.parts.length > 0)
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

/** Opens files, and pasted text. Nothing changes unless all of them can be read. */
export function useOpening(map: TileMap) {
  const [question, setQuestion] = useState<Question>();
  const latest = useLatest(map);
  /** Every text so far, and those that wait for a tileset. */
  const shelf = useRef({ seen: new Map<string, string>(), waiting: new Map<string, string>() }).current;
  const currentSet = () => latest.current.play.state.layout.set;

  function takeUp({ parcel, parts, library }: Question, isAdding: boolean): void {
    const { play, load, loadSet, setLibrary } = latest.current;
    const warnings: Warning[] = [];
    const opened = readParcel(parcel, {
      parts,
      current: currentSet(),
      isAdding,
      onWarning: (warning) => warnings.push(warning),
    });
    const set = 'layout' in opened ? opened.layout.set : opened;
    if ('layout' in opened) load(opened.layout, undefined, opened.tiledMap);
    else loadSet(set);
    setLibrary(library);
    setQuestion(undefined);
    const files = [parcel.layout ?? [], parcel.sets].flat().map(({ file }) => file);
    const dressing = dress(set, library);
    play.print(...warnings.map(withPlace), `Opened ${someOf(files)}: ${counted(set.tiles.length, 'type')} of tile.`);
    if (dressing.problem || dressing.missing.length > 0) notify(pictureTrouble(set, dressing) as string);
  }

  function takePictures(library: Library, fresh: Library): void {
    const dressing = dress(currentSet(), library);
    const example = `${baseName(currentSet().tiles[0].name)}.jpg`;
    latest.current.setLibrary(library);
    if (![...fresh.keys()].some((file) => dressing.used.has(file))) {
      notify(
        `No tile goes with ${someOf([...fresh.keys()])}. Name each picture after its tile, such as ${example}, or open its set next.`,
      );
      return;
    }
    const trouble = pictureTrouble(currentSet(), dressing);
    latest.current.play.print(`Your pictures now show ${counted(dressing.images.size, 'type')} of tile.`);
    if (trouble) notify(trouble);
  }

  function takeTexts(library: Library, texts: Map<string, string>): void {
    const lacking = (given: Map<string, string>) => sortTexts(given, shelf.seen).missing.length;
    const joined = new Map([...shelf.waiting, ...texts]);
    const alone = sortTexts(texts, shelf.seen);
    const given = !alone.layout && lacking(joined) < lacking(shelf.waiting) ? joined : texts;
    const parcel = given === texts ? alone : sortTexts(given, shelf.seen);
    for (const [file, text] of texts) shelf.seen.set(file, text);
    shelf.waiting = parcel.missing.length > 0 ? given : new Map();
    if (parcel.missing.length > 0) {
      latest.current.setLibrary(library);
      notify(`${parcel.layout?.file} needs ${someOf(parcel.missing.map(baseName))}. Open or drop that next.`, {
        tone: 'error',
      });
      return;
    }
    const asked = { parcel, parts: usualParts(parcel, currentSet()), library };
    if (parcel.layout && asked.parts.size === 0) takeUp(asked, false);
    else setQuestion(asked);
  }

  function open({ texts, pictures }: Unpacked): void {
    const library = pictures.size > 0 ? new Map([...latest.current.library, ...pictures]) : latest.current.library;
    if (texts.size > 0) takeTexts(library, texts);
    else takePictures(library, pictures);
  }

  usePaste((text) => open({ texts: new Map([['the pasted text', text]]), pictures: new Map() }));

  const dialog = question && (
    <OpenDialog
      question={question}
      current={setName(currentSet())}
      onChange={setQuestion}
      onOpen={(isAdding) => attempt(() => takeUp(question, isAdding))}
      onClose={() => setQuestion(undefined)}
    />
  );
  return { dialog, openFiles: async (files: File[]) => files.length > 0 && open(await unpack(files)) };
}
