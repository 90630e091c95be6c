// A worker thread of the threaded solver. It solves one board at a time, on tables that the main thread lends it.
import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import { createQueue } from '../../core/queue.ts';
import { type PatternTable, tableKey } from '../../sliding/solver/pattern-database/table.ts';
import { solverWithTables } from '../../sliding/solver/solver.ts';
import { claim, type FromThread, type Task, type ToThread } from './protocol.ts';

const port = parentPort as MessagePort;
const claimed: Int32Array = workerData;
const send = (message: FromThread) => port.postMessage(message);

const tables = new Map<string, PatternTable | undefined>();
const controllers = new Map<number, AbortController>();
const enqueue = createQueue();
let currentId = 0;
let receiveTable: (table: PatternTable | undefined) => void;

const solver = solverWithTables(async (shape, size) => {
  const key = tableKey(shape, size);
  if (!tables.get(key)) {
    send({ kind: 'table', id: currentId, shape, size });
    const lent = new Promise<PatternTable | undefined>((resolve) => {
      receiveTable = resolve;
    });
    tables.set(key, await lent);
  }
  return tables.get(key);
});

async function solveIfUnclaimed({ id, position, options }: Task, signal: AbortSignal): Promise<void> {
  if (!claim(claimed, id)) return;
  currentId = id;
  await solver
    .solve(position, { ...options, signal, onProgress: (progress) => send({ kind: 'progress', id, progress }) })
    .then(
      (result) => send({ kind: 'result', id, result }),
      () => send({ kind: 'failure', id }),
    );
}

port.on('message', async (message: ToThread) => {
  if (message.kind === 'table') receiveTable(message.table);
  else if (message.kind === 'stop') controllers.get(message.id)?.abort();
  else {
    const controller = new AbortController();
    controllers.set(message.id, controller);
    await enqueue(() => solveIfUnclaimed(message, controller.signal));
    controllers.delete(message.id);
  }
});
