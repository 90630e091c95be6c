import { Observable } from '../../core/observable.ts';
import { readSetting, writeSetting } from '../common/storage.ts';

type Theme = 'light' | 'dark';

const systemIsDark = matchMedia('(prefers-color-scheme: dark)');
const systemTheme = (): Theme => (systemIsDark.matches ? 'dark' : 'light');

function chosenTheme(): Theme {
  const saved = readSetting('theme');
  return saved === 'light' || saved === 'dark' ? saved : systemTheme();
}

export const theme = new Observable(chosenTheme());

function show(shown: Theme): void {
  document.documentElement.dataset.theme = shown;
  const { backgroundColor } = getComputedStyle(document.body);
  document.querySelector('meta[name="theme-color"]')?.setAttribute('content', backgroundColor);
}

export function applyTheme(): void {
  show(theme.value);
  theme.subscribe(show);
  systemIsDark.addEventListener('change', () => {
    theme.value = chosenTheme();
  });
}

/** Switching back to the system's theme forgets the choice, so the app follows the system again. */
export function switchTheme(): void {
  theme.value = theme.value === 'dark' ? 'light' : 'dark';
  writeSetting('theme', theme.value === systemTheme() ? undefined : theme.value);
}
