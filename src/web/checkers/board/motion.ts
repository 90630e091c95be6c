export const MS_PER_HOP = 230;

export const isMotionWanted = (): boolean => !matchMedia('(prefers-reduced-motion: reduce)').matches;
