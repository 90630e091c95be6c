import type { TableSpec } from '../../../core/tables.ts';
import { buildEndgames } from './build.ts';
import { TABLE_BYTES } from './indexing.ts';

export const ENDGAME_TABLE: TableSpec = {
  key: 'checkers-endgames-4',
  title: 'checkers endgames of up to four pieces',
  version: 1,
  byteLength: TABLE_BYTES,
  build: buildEndgames,
};
