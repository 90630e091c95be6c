import { useState } from 'preact/hooks';
import type { StoredValue } from '../../core/stored.ts';
import { useSavedWork } from '../common/use-kept-work.ts';
import { SETTINGS_SAVE } from './stored.ts';

type Settings = StoredValue<typeof SETTINGS_SAVE>;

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
    format: SETTINGS_SAVE,
    changes: [settings],
    save: () => settings,
    restore: setSettings,
  });
  const change = (changes: Partial<Settings>) => setSettings((now) => ({ ...now, ...changes }));
  return { settings, change, isReady };
}
