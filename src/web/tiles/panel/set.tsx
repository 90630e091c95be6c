import { Download } from 'lucide';
import { counted } from '../../../core/phrases.ts';
import { baseSet } from '../../../tiles/index.ts';
import { download } from '../../common/files.ts';
import { attempt } from '../../common/notices.ts';
import { Button } from '../../controls/button.tsx';
import { Note, Section } from '../../controls/layout.tsx';
import { pictureTrouble, setName } from '../describe.ts';
import { setFormats } from '../files/exports.ts';
import { PickButton } from '../files/open-dialog.tsx';
import type { TileMap } from '../use-map.ts';
import { tilesInABox } from './new-map.ts';

export function SetPanel({ map, onFiles }: { map: TileMap; onFiles(files: File[]): unknown }) {
  const { set } = map.play.state.layout;
  const { pictures } = map.art;
  const total = tilesInABox(set);
  const trouble = pictureTrouble(set, pictures);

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
          <PickButton onFiles={onFiles}>Open tiles or pictures</PickButton>
          {set !== baseSet && (
            <Button small onClick={() => map.add({ layout: map.emptyMap(baseSet) })}>
              Use the base set
            </Button>
          )}
          {pictures.used.size > 0 && (
            <Button small onClick={() => map.setLibrary(new Map())}>
              Use the built-in art
            </Button>
          )}
        </div>
      </Section>
      <fieldset class="field">
        <legend>Save the set, or a sheet of its tiles</legend>
        <div class="columns">
          {setFormats(set, pictures.used).map(({ label, extension, make }) => (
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
