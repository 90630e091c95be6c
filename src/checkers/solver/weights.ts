// The networks' weights: their file format, and loading each variant's when it is first used.
import { deflateSync, inflateSync } from 'fflate';
import { MAN, STAGES, WEIGHTS } from '../../kernels/checkers/constants.ts';
import { fromBase64 } from '../../kernels/load.ts';
import { type Rules, type Ruleset, rulesOf, type Variant } from '../rules/variants.ts';
import type { Kernel } from './kernel.ts';

export interface Weights {
  /** One for each stage of the game, or one for all. Each is WEIGHTS whole numbers. */
  networks: Int16Array[];
  /** The networks learn the odds of winning. This multiplies their scores so that a man comes to about MAN. */
  scale: number;
}

/** Each network is the low bytes of its zigzag-coded weights and then the high bytes, deflated, in base 64. */
type WeightsFile = Omit<Weights, 'networks'> & { networks: string[] };

/** They are modules and not JSON, which Node and bundlers' development servers import in different ways. */
const FILES: Record<Variant, () => Promise<{ default: WeightsFile }>> = {
  english: () => import('./weights/english.ts'),
  pool: () => import('./weights/pool.ts'),
  russian: () => import('./weights/russian.ts'),
  brazilian: () => import('./weights/brazilian.ts'),
  international: () => import('./weights/international.ts'),
  italian: () => import('./weights/italian.ts'),
  czech: () => import('./weights/czech.ts'),
  spanish: () => import('./weights/spanish.ts'),
  portuguese: () => FILES.spanish(),
  frisian: () => import('./weights/frisian.ts'),
  frysk: () => import('./weights/frysk.ts'),
  antidraughts: () => import('./weights/antidraughts.ts'),
  breakthrough: () => import('./weights/breakthrough.ts'),
  turkish: () => import('./weights/turkish.ts'),
};

export const encodeNetworks = (networks: Int16Array[]): string[] =>
  networks.map((network) => {
    const codes = Array.from(network, (weight) => (weight << 1) ^ (weight >> 15));
    const bytes = deflateSync(Uint8Array.from([...codes, ...codes.map((code) => code >> 8)]), { level: 9 });
    return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  });

export const decodeNetworks = (texts: string[]): Int16Array[] =>
  texts.map((text) => {
    const bytes = inflateSync(fromBase64(text), { out: new Uint8Array(2 * WEIGHTS) });
    const network = new Int16Array(WEIGHTS);
    for (let index = 0; index < WEIGHTS; index++) {
      const code = bytes[index] | (bytes[WEIGHTS + index] << 8);
      network[index] = (code >> 1) ^ -(code & 1);
    }
    return network;
  });

/** The weights that `npm run train` made. */
export async function loadWeights(variant: Variant): Promise<Weights> {
  const { networks, scale } = (await FILES[variant]()).default;
  return { networks: decodeNetworks(networks), scale };
}

/** What a man and a king count for before the network's correction. Where losing them wins, they count for nothing. */
function materialOf({ noMoveWins, flyingKings }: Rules): [number, number] {
  if (noMoveWins) return [0, 0];
  return [MAN, flyingKings ? 2 * MAN : MAN];
}

export function installWeights({ exports }: Kernel, ruleset: Ruleset, { networks, scale }: Weights): void {
  exports.setEvaluation(...materialOf(rulesOf(ruleset)), scale);
  for (let stage = 0; networks.length > 0 && stage < STAGES; stage++) {
    const network = networks[stage] ?? networks[0];
    new Int16Array(exports.memory.buffer, exports.INCOMING.value, WEIGHTS).set(network);
    exports.install(stage);
  }
}
