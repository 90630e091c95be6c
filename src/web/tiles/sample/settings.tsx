// How a sample is learned from. The panel and the dialog that opens one share these controls.
import type { Wrap } from '../../../tiles/index.ts';
import { Segmented } from '../../controls/choices.tsx';
import { Toggle } from '../../controls/fields.tsx';
import { WRAPS } from '../panel/edge-rules.tsx';
import type { Settings } from './use-sample.ts';

const PATTERNS = [2, 3, 4, 5].map((value) => ({ value, label: `${value}×${value}` }));

const SYMMETRIES = [
  { value: 1, label: 'None' },
  { value: 2, label: 'Mirrored' },
  { value: 4, label: 'Turned' },
  { value: 8, label: 'Both' },
] as const;

interface SettingsProps {
  settings: Settings;
  /** `line` is the same change, as the command `sample` takes it. */
  onChange(line: string, settings: Partial<Settings>): void;
}

export function SampleSettings({ settings: { pattern, symmetry = 1, wrap, ground = false }, onChange }: SettingsProps) {
  return (
    <>
      <Segmented
        label="Pattern: the squares that are copied"
        options={PATTERNS}
        value={pattern}
        onChange={(side) => onChange(`pattern ${side}`, { pattern: side })}
      />
      <Segmented
        label="Symmetry"
        options={SYMMETRIES}
        value={symmetry}
        onChange={(count) => onChange(`symmetry ${count}`, { symmetry: count })}
      />
      <Segmented<Wrap | 'none'>
        label="The sample repeats"
        options={WRAPS}
        value={wrap ?? 'none'}
        onChange={(way) => onChange(`wrap ${way}`, { wrap: way === 'none' ? undefined : way })}
      />
      <Toggle
        label="Its bottom is the map’s ground"
        value={ground}
        onChange={(isOn) => onChange(`ground ${isOn ? 'on' : 'off'}`, { ground: isOn })}
      />
    </>
  );
}
