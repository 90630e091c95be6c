// How the page was left: its mode and its view. Each tab has its own.
import { useLayoutEffect, useState } from 'preact/hooks';
import type { StoredValue } from '../../core/stored.ts';
import { formatSave, parseSave } from '../common/formats.ts';
import { readSetting, writeSetting } from '../common/storage.ts';
import { SETTINGS_SAVE } from './stored.ts';

type Settings = StoredValue<typeof SETTINGS_SAVE>;

const KEY = 'checkers';
const DEFAULTS: Settings = { mode: 'play', bottom: 'white', numbers: true, engine: true };

function readSettings(text = readSetting(KEY)): Settings {
  try {
    return text === undefined ? DEFAULTS : parseSave(text, SETTINGS_SAVE);
  } catch {
    return DEFAULTS;
  }
}

/** A new tab starts from the last that was changed in any. */
export function useSettings() {
  const [settings, setSettings] = useState(() => readSettings(readSetting(KEY, 'tab')));
  useLayoutEffect(() => writeSetting(KEY, formatSave(settings, SETTINGS_SAVE), 'tab'), [settings]);

  function change(changes: Partial<Settings>): void {
    writeSetting(KEY, formatSave({ ...readSettings(), ...changes }, SETTINGS_SAVE));
    setSettings((now) => ({ ...now, ...changes }));
  }

  return { settings, change };
}
