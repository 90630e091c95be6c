// A service worker, made when the app is built, caches the whole app. A new version waits until it is asked for,
// so that no open page loses the files that it has yet to load.
import { notify } from '../common/notices.ts';
import { saveEverything } from '../common/saving.ts';

const reload = () => saveEverything().then(() => location.reload());

function offerUpdates(workers: ServiceWorkerContainer, registration: ServiceWorkerRegistration): void {
  let hasVersion = workers.controller !== null;
  let isWanted = false;

  function update(): void {
    isWanted = true;
    // Nothing is waiting if another tab has asked already.
    if (registration.waiting) registration.waiting.postMessage({ type: 'SKIP_WAITING' });
    else void reload();
  }

  const offer = () => notify('A new version of Boardwright is ready.', { action: { label: 'Reload', run: update } });
  const offerIfWaiting = () => hasVersion && registration.waiting && offer();
  const watchInstalling = () => registration.installing?.addEventListener('statechange', offerIfWaiting);

  offerIfWaiting();
  watchInstalling();
  registration.addEventListener('updatefound', watchInstalling);
  workers.addEventListener('controllerchange', () => {
    if (isWanted) void reload();
    else if (hasVersion) offer();
    hasVersion = true;
  });
  // An installed app can stay open for weeks without the navigation that makes a browser look.
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden && navigator.onLine) registration.update().catch(() => undefined);
  });
}

export async function keepOffline(): Promise<void> {
  if (import.meta.env.MODE === 'development') return;
  try {
    offerUpdates(navigator.serviceWorker, await navigator.serviceWorker.register('./sw.js'));
  } catch {
    // Plain HTTP and blocked storage allow no service worker. The app then needs its host, and nothing else changes.
  }
}
