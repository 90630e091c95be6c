// A thumbnail is drawn from the stored thing, once its edits pause or when a list shows it, so saving never waits for one.
import { createQueue } from '../../../core/queue.ts';
import { svgBlob } from '../../common/files.ts';
import type { Entry } from './entries.ts';
import { type Kind, type Live, unpack } from './kind.ts';
import { findKind, store } from './my-work.ts';

const SIDE = 256;

const tried = new Set<string>();
const inTurn = createQueue();

async function shrink(picture: Blob): Promise<string> {
  const image = new Image();
  image.src = URL.createObjectURL(picture);
  try {
    await image.decode();
    const scale = SIDE / Math.max(image.naturalWidth, image.naturalHeight);
    const [width, height] = [image.naturalWidth, image.naturalHeight].map((side) => Math.ceil(side * scale));
    const canvas = Object.assign(document.createElement('canvas'), { width, height });
    const pen = canvas.getContext('2d') as CanvasRenderingContext2D;
    pen.imageSmoothingQuality = 'high';
    pen.drawImage(image, 0, 0, width, height);
    return canvas.toDataURL('image/webp', 0.85);
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

async function draw(id: string, shown?: Live): Promise<void> {
  const thing = await store.read(id);
  if (!thing || thing.pictured === thing.revision) return;
  const kind: Kind = await findKind(thing);
  const picture = await kind.thumbnail(await unpack(kind, thing, shown));
  const thumbnail = await shrink(typeof picture === 'string' ? svgBlob(picture) : picture);
  await store.amend(id, { thumbnail, pictured: thing.revision });
}

/** Brings a thumbnail up to date, one at a time. A thing that can't be drawn goes without. */
export function renewThumbnail({ id, revision, isDamaged }: Entry, shown?: Live): void {
  if (isDamaged || tried.has(`${id} ${revision}`)) return;
  tried.add(`${id} ${revision}`);
  inTurn(() => draw(id, shown)).catch(() => undefined);
}
