import { registerSW } from 'virtual:pwa-register';
import { notify } from '../shared/notices.ts';

/** Caches the whole app. A new version waits to be asked for, so that no open page loses the files that it needs. */
export function keepOffline(): void {
  const update = registerSW({
    onNeedRefresh: () =>
      notify('A new version of Boardwright is ready.', { action: { label: 'Reload', run: () => update() } }),
  });
}
