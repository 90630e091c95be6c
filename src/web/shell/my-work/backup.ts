// All of My work as one file, to keep or to open in another browser.
import * as v from 'valibot';
import { InputError } from '../../../core/errors.ts';
import { isFields, storedFormat } from '../../../core/stored.ts';
import { addThing, type Entry, fingerprint, type Thing } from './entries.ts';
import type { WorkStore } from './store.ts';

const FORMAT = 'boardwright-work';
const WORD = v.pipe(v.string(), v.regex(/^[a-z][a-z-]*$/));

const BACKUP = storedFormat({
  name: 'file of work',
  version: 1,
  schema: v.object({
    things: v.array(
      v.object({
        game: WORD,
        kind: WORD,
        name: v.string(),
        isNamed: v.boolean(),
        changed: v.pipe(v.string(), v.transform(Date.parse), v.finite()),
        // Any other address would make the list ask another host for it.
        thumbnail: v.fallback(v.optional(v.pipe(v.string(), v.regex(/^data:image\/(png|webp);base64,/))), undefined),
        isDamaged: v.optional(v.boolean()),
        save: v.string(),
        attached: v.array(v.string()),
      }),
    ),
    attachments: v.record(v.string(), v.string()),
  }),
});

export async function formatBackup(store: WorkStore, ids = store.entries.value.map(({ id }) => id)): Promise<string> {
  const things = [];
  const attachments: Thing['attachments'] = {};
  for (const id of ids) {
    const thing = await store.read(id);
    if (!thing) continue;
    const { game, kind, name, isNamed, isDamaged, save, attached } = thing;
    const thumbnail = thing.pictured === thing.revision ? thing.thumbnail : undefined;
    const changed = new Date(thing.changed).toISOString();
    things.push({ game, kind, name, isNamed, changed, isDamaged, save, attached, thumbnail });
    Object.assign(attachments, thing.attachments);
  }
  return `${JSON.stringify({ format: FORMAT, version: BACKUP.version, things, attachments }, null, 1)}\n`;
}

export function parseBackup(text: string): Thing[] {
  const damage = new InputError('The file of work is damaged or cut short. Download it again.');
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch {
    if (text.slice(0, 100).includes(FORMAT)) throw damage;
  }
  if (!isFields(data) || data.format !== FORMAT) {
    throw new InputError('This is not a file that "Download all" made. Open any other file on its game’s page.');
  }
  const { things, attachments } = BACKUP.read(data);
  // Other things share an attachment by its key, so a wrong one would spoil them too. An empty one was lost before.
  if (Object.entries(attachments).some(([key, attached]) => attached && fingerprint(attached) !== key)) throw damage;
  return things.map(({ attached, ...thing }) => {
    if (!attached.every((key) => Object.hasOwn(attachments, key))) throw damage;
    return { ...thing, attachments: Object.fromEntries(attached.map((key) => [key, attachments[key]])) };
  });
}

/** Adds all the things or none, passing over those that are here already. Returns how many it added. */
export async function addBackup(store: WorkStore, things: Thing[]): Promise<number> {
  const added = await store.change(async (tables) => {
    const unmatched = new Set(await tables.all<Entry>('entries'));
    const ids: string[] = [];
    for (const thing of things) {
      let match: Entry | undefined;
      for (const entry of unmatched) {
        const isAlike = entry.game === thing.game && entry.kind === thing.kind && entry.name === thing.name;
        if (isAlike && !match && (await tables.get('saves', entry.id)) === thing.save) match = entry;
      }
      if (match) unmatched.delete(match);
      else ids.push(await addThing(tables, thing));
    }
    return ids;
  });
  return added.length;
}
