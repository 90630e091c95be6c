import { X } from 'lucide';
import type { ComponentChildren } from 'preact';
import { useMemo } from 'preact/hooks';
import { capitalised, counted } from '../../../core/phrases.ts';
import { cellName } from '../../../tiles/rules/names.ts';
import { Button } from '../../controls/button.tsx';
import { Select } from '../../controls/choices.tsx';
import { Toggle } from '../../controls/fields.tsx';
import { asWord } from '../describe.ts';
import type { Editor } from '../use-editor.ts';
import type { TilesPlay } from '../use-map.ts';
import { Links, Sides } from './edge-rules.tsx';
import { BoxesField, SideFields } from './new-dialog.tsx';
import { boxesFor, tilesInABox } from './new-map.ts';

const listOf = (words: readonly string[]) => words.map(asWord).join(',') || 'none';
const toggled = (words: readonly string[], word: string) =>
  words.includes(word) ? words.filter((other) => other !== word) : [...words, word];

function Chips({ label, hideLabel, children }: { label: string; hideLabel?: boolean; children: ComponentChildren }) {
  return (
    <fieldset class="field">
      <legend class={hideLabel ? 'visually-hidden' : undefined}>{label}</legend>
      <div class="row map-chips">{children}</div>
    </fieldset>
  );
}

/** Offers enough boxes, if the map has more cells than there are tiles. */
export function MoreBoxes({ play }: { play: TilesPlay }) {
  const { cells, set, rules } = play.state.layout;
  const room = useMemo(() => cells.flat().filter((cell) => cell !== null).length, [cells]);
  const needed = boxesFor(room, set);
  if (needed <= rules.copies) return null;
  return (
    <div class="map-offer">
      <p>
        {counted(room, 'cell')}, but only {counted(tilesInABox(set) * rules.copies, 'tile')}.
      </p>
      <Button small onClick={() => play.enter(`copies ${needed}`)}>
        Use {counted(needed, 'box', 'boxes')}
      </Button>
    </div>
  );
}

export function Rules({ editor }: { editor: Editor }) {
  const { play } = editor;
  const { layout } = play.state;
  const { set, rules } = layout;
  const tags = [...new Set(set.tiles.flatMap((tile) => tile.tags ?? []))];
  const flip = (rule: 'apart' | 'require', word: string) => play.enter(`${rule} ${listOf(toggled(rules[rule], word))}`);
  const unrequired = (words: string[]) => words.filter((word) => !rules.require.includes(word));

  return (
    <div class="stack map-rules">
      <div class="columns map-size">
        <SideFields size={layout} onChange={({ width, height }) => play.enter(`size ${width}x${height}`)} />
        <BoxesField set={set} value={rules.copies} onChange={(copies) => play.enter(`copies ${copies}`)} />
      </div>
      {!play.state.impossible && <MoreBoxes play={play} />}
      <Chips label="Keep apart, even diagonally">
        {[...new Set(['same', ...tags, ...rules.apart])].map((word) => (
          <Button key={word} small pressed={rules.apart.includes(word)} onClick={() => flip('apart', word)}>
            {word === 'same' ? 'Same tile' : capitalised(word)}
          </Button>
        ))}
      </Chips>
      <Sides play={play} />
      <Links editor={editor} />
      <Select
        label="Must all be used"
        options={[
          { value: null, label: 'Add tiles…' },
          ...unrequired(tags).map((value) => ({ value, label: `Every ${value} tile` })),
          ...unrequired(set.tiles.map(({ name }) => name)).map((value) => ({ value, label: value })),
        ]}
        value={null}
        onChange={(word) => word !== null && flip('require', word)}
      />
      {rules.require.length > 0 && (
        <Chips label="Required" hideLabel>
          {rules.require.map((word) => (
            <Button key={word} small pressed icon={X} onClick={() => flip('require', word)}>
              {word}
            </Button>
          ))}
        </Chips>
      )}
      {set.start !== undefined && (
        <Toggle
          label={`Start from ${set.start} ${rules.start ? `at ${cellName(rules.start)}` : 'in the middle'}`}
          value={rules.start !== null}
          onChange={(isOn) => play.enter(`start ${isOn ? 'middle' : 'none'}`)}
        />
      )}
    </div>
  );
}
