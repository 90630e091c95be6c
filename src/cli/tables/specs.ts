// The tables that the games can build, by their keys in the cache.
import { ENDGAME_TABLE } from '../../checkers/solver/endgame/build.ts';
import type { TableSpec } from '../../core/tables.ts';
import { specOfKey } from '../../sliding/solver/pattern-database/table.ts';

export const findSpec = (key: string): TableSpec | undefined =>
  key === ENDGAME_TABLE.key ? ENDGAME_TABLE : specOfKey(key);

export const formatBytes = (bytes: number): string =>
  bytes < 2 ** 20 ? `${Math.ceil(bytes / 2 ** 10)} kB` : `${(bytes / 2 ** 20).toFixed(1)} MB`;
