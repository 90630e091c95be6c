import { buildIfStale } from './set-up.js';

buildIfStale();
