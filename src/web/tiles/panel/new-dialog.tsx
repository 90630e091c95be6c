import { RectangleHorizontal, Sparkles, TreePalm } from 'lucide';
import { useMemo, useState } from 'preact/hooks';
import { counted } from '../../../core/phrases.ts';
import { chooseSeed } from '../../../core/random.ts';
import type { Size } from '../../../core/size.ts';
import type { Layout, TileSet } from '../../../tiles/index.ts';
import { MAX_COPIES, MAX_LAYOUT_SIDE } from '../../../tiles/rules/create-layout.ts';
import { Button } from '../../controls/button.tsx';
import { Segmented } from '../../controls/choices.tsx';
import { Dialog } from '../../controls/dialog.tsx';
import { NumberField } from '../../controls/fields.tsx';
import { newMap, type Shape } from './new-map.ts';

const SHAPES = [
  { value: 'rectangle', label: 'Rectangle', icon: RectangleHorizontal },
  { value: 'island', label: 'Island', icon: TreePalm },
] as const;

const SIZES = [
  [7, 7],
  [12, 10],
  [24, 18],
  [60, 60],
].map(([width, height]) => ({ value: { width, height }, label: `${width}×${height}` }));

interface SideFieldsProps {
  /** What has the size, unless it is the map. */
  of?: string;
  size: Size;
  onChange(size: Size): void;
}

export function SideFields({ of, size: { width, height }, onChange }: SideFieldsProps) {
  const [wide, high] = of ? [`${of} width`, `${of} height`] : ['Width', 'Height'];
  const sides = { min: 1, max: MAX_LAYOUT_SIDE };
  return (
    <>
      <NumberField label={wide} {...sides} value={width} onChange={(side) => onChange({ width: side, height })} />
      <NumberField label={high} {...sides} value={height} onChange={(side) => onChange({ width, height: side })} />
    </>
  );
}

/** A set with no limit to any tile has no use for it. */
export function BoxesField({ set, ...field }: { set: TileSet; value: number; onChange(boxes: number): void }) {
  if (set.tiles.every(({ count }) => count === undefined)) return null;
  return <NumberField label="Boxes" min={1} max={MAX_COPIES} {...field} />;
}

interface NewDialogProps {
  layout: Layout;
  onStart(layout: Layout, isFilled: boolean): void;
  onClose(): void;
}

export function NewDialog({ layout, onStart, onClose }: NewDialogProps) {
  const [size, setSize] = useState<Size>(layout);
  const [shape, setShape] = useState<Shape>('rectangle');
  const usual = SIZES.find(({ value }) => value.width === size.width && value.height === size.height)?.value;
  const [seed] = useState(() => chooseSeed());
  const planned = useMemo(() => newMap(layout, size, shape, seed), [layout, size, shape]);
  const [boxes, setBoxes] = useState<number>();
  const copies = boxes ?? planned.rules.copies;
  const start = (isFilled: boolean) => () => onStart({ ...planned, rules: { ...planned.rules, copies } }, isFilled);
  const actions = (
    <>
      <Button icon={Sparkles} onClick={start(true)}>
        Fill it for me
      </Button>
      <Button kind="primary" onClick={start(false)}>
        Start empty
      </Button>
    </>
  );
  return (
    <Dialog title="New map" actions={actions} onClose={onClose}>
      <Segmented label="Shape" options={SHAPES} value={shape} onChange={setShape} />
      <Segmented<Size> label="Size" options={SIZES} value={usual} onChange={setSize} />
      <div class="columns map-size">
        <SideFields size={size} onChange={setSize} />
        <BoxesField set={layout.set} value={copies} onChange={setBoxes} />
      </div>
      <p class="faint">
        It keeps your tiles and spacing rules.
        {copies < planned.rules.copies &&
          ` To be filled, it may need ${counted(planned.rules.copies, 'box', 'boxes')}.`}
      </p>
    </Dialog>
  );
}
