import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import { createSolver } from '../../checkers/solver/solver.ts';
import { serveCalls } from '../../core/worker/serve.ts';
import { createDiskStore } from '../disk-store.ts';

const port = parentPort as MessagePort;

serveCalls(createSolver({ store: createDiskStore({ folder: workerData }) }), {
  postMessage: (answer) => port.postMessage(answer),
  addEventListener: (type, listener) => port.on(type, (data) => listener({ data })),
});
