// The whole route is in the hash, `#/sliding?v=1&board=…`, so the app runs from any folder of any host.
import { Observable } from '../../core/observable.ts';

export interface Route {
  page: string;
  /** A shared position that has not been opened yet. */
  query: string;
}

function readRoute(): Route {
  const [, page, query = ''] = /^#?\/?([^?]*?)\/?(?:\?(.*))?$/s.exec(location.hash) as RegExpExecArray;
  return { page: page.toLowerCase(), query };
}

export const route = new Observable(readRoute());

addEventListener('hashchange', () => {
  route.value = readRoute();
});

export function goTo(page: string): void {
  location.hash = `#/${page}`;
}

/** Changes the address without adding a step to the browser's history. */
export function replaceRoute(page: string): void {
  history.replaceState(null, '', `#/${page}`);
  route.value = readRoute();
}
