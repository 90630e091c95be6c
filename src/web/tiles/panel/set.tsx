import { Download, FolderOpen } from 'lucide';
import { useRef } from 'preact/hooks';
import { withPlace } from '../../../core/errors.ts';
import { counted } from '../../../core/words.ts';
import { baseSet } from '../../../tiles/base-set.ts';
import { baseName } from '../../../tiles/formats/paths.ts';
import { someOf } from '../../../tiles/formats/reading.ts';
import type { TileSet } from '../../../tiles/tile-set.ts';
import { Button } from '../../controls/button.tsx';
import { Note, Section } from '../../controls/layout.tsx';
import { download } from '../../shared/files.ts';
import { attempt } from '../../shared/notices.ts';
import type { Dressing } from '../art/pictures.ts';
import { setFormats } from '../files/exports.ts';
import { ACCEPTED } from '../files/unpack.ts';
import type { TileMap } from '../use-map.ts';

export const setName = (set: TileSet): string => (set === baseSet ? 'Carcassonne' : (set.name ?? 'Your tiles'));

/** What is amiss with a set's pictures, if anything is. */
export function pictureTrouble({ tiles }: TileSet, { images, missing, problem }: Dressing): string | undefined {
  if (problem) return withPlace(problem);
  if (missing.length > 0)
    return `These tiles have pictures of their own. Open or drop ${someOf(missing.map(baseName))} to see them.`;
  const bare = tiles.filter(({ name }) => !images.has(name)).map(({ name }) => name);
  return images.size > 0 && bare.length > 0
    ? `There is no picture for ${someOf(bare)}, so the built-in art stands in.`
    : undefined;
}

export function SetPanel({ map, onFiles }: { map: TileMap; onFiles(files: File[]): unknown }) {
  const { set } = map.play.state.layout;
  const { dressing } = map.art;
  const picker = useRef<HTMLInputElement>(null);
  const total = set.tiles.reduce((sum, { count = Infinity }) => sum + count, 0);
  const trouble = pictureTrouble(set, dressing);

  function takePicked({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    const files = [...(input.files ?? [])];
    input.value = '';
    void attempt(() => onFiles(files));
  }

  return (
    <>
      <Section title={setName(set)}>
        <p class="faint">
          {counted(set.tiles.length, 'type')} of tile, {total < Infinity ? `${total} in a box` : 'with no limit'}. Open
          or drop a JCloisterZone or Tiled file, a table or JSON for other tiles, and pictures named after the tiles for
          your own art.
        </p>
        {trouble && <Note>{trouble}</Note>}
        <div class="row">
          <Button small icon={FolderOpen} onClick={() => picker.current?.click()}>
            Open tiles or pictures
          </Button>
          <input ref={picker} type="file" accept={ACCEPTED} multiple hidden onChange={takePicked} />
          {set !== baseSet && (
            <Button small onClick={() => map.loadSet(baseSet)}>
              Use the base set
            </Button>
          )}
          {dressing.used.size > 0 && (
            <Button small onClick={() => map.setLibrary(new Map())}>
              Use the built-in art
            </Button>
          )}
        </div>
      </Section>
      <fieldset class="field">
        <legend>Save the set</legend>
        <div class="row">
          {setFormats(set, dressing.used).map(({ label, extension, make }) => (
            <Button
              key={label}
              small
              icon={Download}
              onClick={() => attempt(async () => download(`tile-set${extension}`, await make()))}
            >
              {label}
            </Button>
          ))}
        </div>
      </fieldset>
      {set === baseSet && (
        <p class="faint">The art is our own. Boardwright is not affiliated with Carcassonne’s publishers.</p>
      )}
    </>
  );
}
