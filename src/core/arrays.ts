/** A longer copy, for a table that is filled as the search goes. */
export function grown<Table extends Int32Array | Uint16Array>(old: Table, length = 2 * old.length): Table {
  const larger = new (old.constructor as new (length: number) => Table)(length);
  larger.set(old);
  return larger;
}
