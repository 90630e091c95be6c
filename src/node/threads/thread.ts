// A worker thread of the threaded solver. It solves one board at a time, on tables that the main thread lends it.
// With no board of its own, it helps with the proofs of others.
import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import { createQueue } from '../../core/queue.ts';
import { solverWithTables } from '../../sliding/solver/solver.ts';
import { attachTable, type Table, type TableMemory, type TableSource, tableKey } from '../../sliding/solver/tables.ts';
import { Assistant } from './assistant.ts';
import { claim, type FromThread, type Task, type ToThread } from './protocol.ts';

const port = parentPort as MessagePort;
const claimed: Int32Array = workerData;
const send = (message: FromThread) => port.postMessage(message);

const tables = new Map<string, Table>();
const controllers = new Map<number, AbortController>();
const enqueue = createQueue();
let currentId = 0;
let receiveTable: (table: TableMemory | undefined) => void;

const assistant = new Assistant(() => controllers.size > 0);

const borrow: TableSource = async (name) => {
  const key = tableKey(name);
  if (!tables.get(key)) {
    send({ kind: 'table', id: currentId, name });
    const lent = new Promise<TableMemory | undefined>((resolve) => {
      receiveTable = resolve;
    });
    const table = await lent;
    if (table) tables.set(key, attachTable(table));
  }
  return tables.get(key);
};
const solver = solverWithTables(borrow, (iteration) => send({ kind: 'offer', id: currentId, iteration }));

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
  else if (message.kind === 'offer') assistant.offer(message.iteration);
  else {
    const controller = new AbortController();
    controllers.set(message.id, controller);
    await enqueue(() => solveIfUnclaimed(message, controller.signal));
    controllers.delete(message.id);
    assistant.resume();
  }
});
