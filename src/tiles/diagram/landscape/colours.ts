/** A surface in the sun, which stands at the top left, and the same surface turned away from it. */
export interface Tones {
  readonly lit: string;
  readonly shaded: string;
}

export const OUTLINE = '#4d3526';
export const SHADOW = '#23301f';
export const OPENING = '#4a3830';

export const GRASS = { plain: '#9ab85c', light: '#cdd67a', dark: '#649651', tuft: '#5f8d3f' } as const;
export const ROAD = { verge: '#d0d585', edge: '#9a7d4c', surface: '#f5e6bd', rut: '#dcc38e' } as const;
export const WATER = {
  bank: '#d9d69a',
  edge: '#3a7394',
  shallow: '#8ccbdc',
  deep: '#58a7cf',
  foam: '#eaf8fb',
} as const;
export const PAVING = { plain: '#d9b884', light: '#ecd3a0', dark: '#b98f58' } as const;
export const STONE = { top: '#f7efdc', lit: '#e3d6bb', wall: '#bdb09a', shaded: '#b3a288', dark: '#8d7d68' } as const;

export const WHITEWASH: Tones = { lit: '#fff6e0', shaded: '#dcc8a4' };
export const PLASTERS: readonly Tones[] = [WHITEWASH, { lit: '#f8e3b8', shaded: '#d3b585' }];

export const TERRACOTTAS: readonly Tones[] = [
  { lit: '#e0703f', shaded: '#a9452a' },
  { lit: '#cf5636', shaded: '#973624' },
  { lit: '#e88d4c', shaded: '#b55c2f' },
  { lit: '#b9583c', shaded: '#843828' },
];

export const SLATE: Tones = { lit: '#6d8db3', shaded: '#405b82' };
export const THATCH: Tones = { lit: '#e6bd5f', shaded: '#b3873a' };
export const GOLD = '#f6c945';
export const CRIMSON = '#c92f36';
export const AZURE = '#2458b3';
