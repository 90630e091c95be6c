import { mix32 } from '../../core/random.ts';

/** The same unsigned 32-bit number for the same text, on every machine. */
export function hashOf(text: string): number {
  let hash = text.length;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return mix32(hash) >>> 0;
}
