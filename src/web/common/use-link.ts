import { useEffect, useRef } from 'preact/hooks';
import type { StoredFormat } from '../../core/stored.ts';
import { formatLink, type LinkFields, parseLink } from './formats.ts';
import { attempt } from './notices.ts';
import { replaceRoute, route } from './route.ts';
import { useLatest } from './use-latest.ts';
import { useObservable } from './use-observable.ts';

interface LinkReader<Fields> {
  format: StoredFormat<Fields>;
  /** Adds the fields to My work, with their `source`, or throws and changes nothing. */
  open(fields: Fields, source: string): unknown;
}

/** These name something in this browser's My work, and `useWork` takes them. */
const OWN_QUERY = /^(open|new)=/;

/** Opens the position in the address once `isReady`, then clears it, so that a reload keeps the work done since. */
export function useLink<Fields>(isReady: boolean, reader: LinkReader<Fields>): (fields: LinkFields) => string {
  const { page, query } = useObservable(route);
  const latest = useLatest(reader);
  const ownPage = useRef(page).current;

  useEffect(() => {
    if (!isReady || !query || page !== ownPage || OWN_QUERY.test(query)) return;
    replaceRoute(page);
    const { format, open } = latest.current;
    void attempt(() => {
      const fields = parseLink(query, format);
      return open(fields, JSON.stringify(fields));
    }, 'This link could not be opened, so nothing has changed.');
  }, [isReady, page, query]);

  return (fields) => `${location.origin}${location.pathname}#/${ownPage}?${formatLink(fields, reader.format)}`;
}
