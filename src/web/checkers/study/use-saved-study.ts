import { START } from '../../../checkers/notation/pdn/tree.ts';
import { useSavedWork } from '../../common/use-kept-work.ts';
import { FILE_SAVE, STUDY_SAVE } from '../stored.ts';
import { useWhen } from '../use-when.ts';
import { restoreFile, restoreWork, storeFile, storeWork } from './stored.ts';
import type { Study } from './study.ts';

/** Keeps the open file and the work on it. Returns whether both have been taken up. */
export function useSavedStudy(study: Study): boolean {
  const { file } = study.state.collection;
  const hasFile = useSavedWork({
    name: 'checkers-file',
    format: FILE_SAVE,
    changes: [file],
    save: () => storeFile(file),
    restore: async (data) => study.restore({ file: await restoreFile(data), changed: new Map() }, 0, START),
  });
  // The work names games of the file, so it waits for the file.
  const fileRead = useWhen(hasFile);
  const hasWork = useSavedWork({
    name: 'checkers-study',
    format: STUDY_SAVE,
    changes: [study.state],
    save: () => storeWork(study.state),
    restore: (data) => fileRead.then(() => restoreWork(study, data)),
  });
  return hasFile && hasWork;
}
