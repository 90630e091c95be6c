import { useEffect, useRef, useState } from 'preact/hooks';
import { type Warning, withPlace } from '../../../core/errors.ts';
import { counted, someOf } from '../../../core/phrases.ts';
import type { TileSet } from '../../../tiles/index.ts';
import { baseName } from '../../../tiles/notation/paths.ts';
import { EncodingDialog } from '../../common/encoding-dialog.tsx';
import { stemOf } from '../../common/files.ts';
import { asWarning, attempt, dismiss, latestNotice, notify } from '../../common/notices.ts';
import { useLatest } from '../../common/use-latest.ts';
import { usePaste } from '../../common/use-paste.ts';
import { type Library, matchPictures, measured } from '../art/pictures.ts';
import { pictureTrouble, setName } from '../describe.ts';
import type { TileMap } from '../use-map.ts';
import { OpenDialog, type Question } from './open-dialog.tsx';
import { readTexts, setOf, sortTexts } from './opened-texts.ts';
import { SampleDialog } from './sample-dialog.tsx';
import { isSampleSized, pixelsOf, type SampleSource, skimOrOffer } from './sample-source.ts';
import { type Unpacked, unpack } from './unpack.ts';

const PASTED = 'pasted text';

/** Opens files, and pasted text. Nothing changes unless all of them can be read. */
export function useOpening(given: TileMap) {
  const [question, setQuestion] = useState<Question>();
  const [sample, setSample] = useState<SampleSource>();
  const [earlier] = useState(() => new Map<string, string>());
  const [rereading, setRereading] = useState<{ file: File; readAs(text: string): unknown }>();
  const offer = useRef(0);
  const withdrawOffer = () => dismiss(offer.current);
  useEffect(() => withdrawOffer, []);
  const latest = useLatest({ map: given, question, sample });
  const currentSet = () => latest.current.map.play.state.layout.set;

  async function takeUp({ texts, sorted, parts, library }: Question, isAdding: boolean): Promise<void> {
    const { play, add, emptyMap } = latest.current.map;
    const warnings: Warning[] = [];
    const onWarning = (warning: Warning) => warnings.push(warning);
    const opened = readTexts(sorted, { parts, current: currentSet(), isAdding, onWarning });
    const map = 'layout' in opened ? opened : { layout: emptyMap(measured(opened, library)) };
    const file = sorted.layout?.file;
    setQuestion(undefined);
    await add(
      { ...map, library, tilesets: new Map([...texts, ...sorted.tilesets]) },
      { name: file && file !== PASTED ? stemOf(file) : undefined, source: true },
    );
    for (const [file, text] of texts) earlier.set(file, text);

    const set = setOf(opened);
    const pictures = matchPictures(set, library);
    const done = `Opened ${someOf([...texts.keys()])}, with ${counted(set.tiles.length, 'type')} of tile.`;
    play.print(...warnings.map(withPlace).map(asWarning), done);
    if (pictures.problem) notify(withPlace(pictures.problem), { tone: 'error' });
  }

  function takePictures(library: Library, files: string[]): void {
    const { game, play, setLibrary } = latest.current.map;
    const pictures = matchPictures(currentSet(), library);
    const { layout, pinned } = game.state;
    const set = measured(layout.set, library);
    setLibrary(library);
    if (set !== layout.set) game.load({ layout: { ...layout, set }, pinned, tiledMap: game.tiledMap });
    if (!files.some((file) => pictures.used.has(file))) {
      const example = `${baseName(currentSet().tiles[0].name)}.jpg`;
      const cure = `Name each picture after its tile, such as ${example}, or open its set next. The Sample tab opens a sample.`;
      notify(`No tile goes with ${someOf(files)}. ${cure}`);
      return;
    }
    const trouble = pictureTrouble(currentSet(), pictures);
    play.print(`Your pictures now show ${counted(pictures.images.size, 'type')} of tile.`);
    if (trouble) notify(trouble);
  }

  function takeTexts(library: Library, texts: ReadonlyMap<string, string>, isSample = false): void {
    const sorted = sortTexts(texts, earlier);
    const isStuck = sorted.missing.length > 0;
    const found = isStuck ? undefined : skimOrOffer(sorted, currentSet(), isSample);
    if (found && 'content' in found) {
      setQuestion(undefined);
      setSample({ ...found, library });
      return;
    }
    const { parts = new Map(), set } = found ?? {};
    const lacking = set && set !== currentSet() ? matchPictures(set, library).missing : sorted.missing;
    const asked = { texts, sorted, parts, library, lacking, isSample };
    if (sorted.layout && parts.size + lacking.length === 0) void attempt(() => takeUp(asked, false));
    else setQuestion(asked);
  }

  /** One small picture that no tile has a use for is offered as a sample. */
  async function takeNewPictures(library: Library, pictures: Library, isSample: boolean): Promise<void> {
    setSample(undefined);
    const [[file, picture]] = pictures;
    const isStray = pictures.size === 1 && !matchPictures(currentSet(), library).used.has(file);
    if (!isSample && !(isStray && isSampleSized(picture))) return takePictures(library, [...pictures.keys()]);
    const doubt = isSample ? undefined : 'No tile is named after this picture.';
    setSample({ file, content: await pixelsOf(picture, file), library, doubt });
  }

  /** What is opened while a question waits joins its files. */
  async function open({ texts, pictures }: Omit<Unpacked, 'doubted'>, isSample = false): Promise<void> {
    const { map, question: waiting, sample: offered } = latest.current;
    const before = waiting?.library ?? offered?.library ?? map.library;
    const library = pictures.size > 0 ? new Map([...before, ...pictures]) : before;
    if (waiting || texts.size > 0) {
      setSample(undefined);
      takeTexts(library, new Map([...(waiting?.texts ?? []), ...texts]), isSample || waiting?.isSample);
    } else if (typeof offered?.content === 'string') setSample({ ...offered, library });
    else if (pictures.size > 0) await takeNewPictures(library, pictures, isSample);
  }

  async function learn({ file, content, library, tilesets = new Map() }: SampleSource, set: TileSet): Promise<void> {
    setSample(undefined);
    // A picture that is the sample lives on as its rows.
    if (typeof content !== 'string') return latest.current.map.addSample(set);
    const texts = new Map([...tilesets, [file, content]]);
    await latest.current.map.addSample(set, { library, tilesets: texts, beside: set.tilesets && file });
  }

  /** A picture that is no sample after all is kept, since its set may be opened next. */
  function decline({ file, content, library, doubt }: SampleSource): void {
    setSample(undefined);
    if (doubt && typeof content !== 'string') takePictures(library, [file]);
  }

  /** A text that is not Unicode may be read again in another encoding, with the files that came with it. */
  function openWithDoubts({ doubted, ...unpacked }: Unpacked, isSample = false): Promise<void> {
    withdrawOffer();
    const [file, ...others] = doubted;
    if (file) {
      const doubts = doubted.map(({ name }) => `${name} is not UTF-8, so it is read as Windows-1252.`);
      const readAs = (text: string) =>
        openWithDoubts({ ...unpacked, texts: new Map(unpacked.texts).set(file.name, text), doubted: others }, isSample);
      latest.current.map.play.print(...doubts.map(asWarning));
      notify(doubts[0], { action: { label: 'Change', run: () => setRereading({ file, readAs }) } });
      offer.current = latestNotice();
    }
    return open(unpacked, isSample);
  }

  const openFiles = async (files: File[]) => openWithDoubts(await unpack(files));
  const openSample = async (files: File[]) => openWithDoubts(await unpack(files), true);
  usePaste((text) => open({ texts: new Map([[PASTED, text]]), pictures: new Map() }));

  const encodingDialog = rereading && (
    <EncodingDialog
      file={rereading.file}
      onChoose={(text) => {
        setRereading(undefined);
        void attempt(() => rereading.readAs(text));
      }}
      onClose={() => setRereading(undefined)}
    />
  );
  const openDialog = question && (
    <OpenDialog
      question={question}
      current={setName(currentSet())}
      onChange={setQuestion}
      onFiles={openFiles}
      onOpen={(isAdding) => attempt(() => takeUp(question, isAdding))}
      onClose={() => setQuestion(undefined)}
    />
  );
  const sampleDialog = sample && (
    <SampleDialog
      key={sample.content}
      source={sample}
      onFiles={openFiles}
      onLearn={(set) => attempt(() => learn(sample, set))}
      onClose={() => decline(sample)}
    />
  );
  return { dialog: encodingDialog ?? openDialog ?? sampleDialog, openFiles, openSample };
}
