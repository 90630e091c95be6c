import { useState } from 'preact/hooks';
import * as v from 'valibot';
import { useSavedWork } from '../common/use-kept-work.ts';
import { MODE_NAMES } from './mode.ts';
import { COLOUR, readStored, SAVE_VERSION } from './stored.ts';

const SETTINGS = v.object({
  mode: v.picklist(MODE_NAMES),
  /** The side that is nearest in Set up and Study. A game in play has its own. */
  bottom: COLOUR,
  numbers: v.boolean(),
  /** Whether the engine judges positions in Study. */
  engine: v.boolean(),
});

type Settings = v.InferOutput<typeof SETTINGS>;

const DEFAULTS: Settings = {
  mode: 'play',
  bottom: 'white',
  numbers: true,
  engine: true,
};

/** How the page was left. Each mode saves its work apart, so that damage to one costs nothing of the others. */
export function useSettings() {
  const [settings, setSettings] = useState(DEFAULTS);
  const isReady = useSavedWork({
    name: 'checkers',
    version: SAVE_VERSION,
    changes: [settings],
    save: () => settings,
    restore: (data) => setSettings(readStored(SETTINGS, data)),
  });
  const change = (changes: Partial<Settings>) => setSettings((now) => ({ ...now, ...changes }));
  return { settings, change, isReady };
}
