// Keeps the garbage collector's callbacks out of Python while Python waits for a download.
//
// WebKit runs them even during a synchronous request. Pyodide's callback frees a Python object,
// which is an error at that moment, and would end the worker in the middle of its job.

let isWaiting = false;

/** @extends {FinalizationRegistry<unknown>} */
class PatientRegistry extends FinalizationRegistry {
  /** @param {(held: unknown) => void} cleanUp */
  constructor(cleanUp) {
    /** @type {(held: unknown) => unknown} */
    const whenSafe = (held) => (isWaiting ? setTimeout(whenSafe, 0, held) : cleanUp(held));
    super(whenSafe);
  }
}

Object.assign(self, { FinalizationRegistry: PatientRegistry });

/**
 * Runs `wait`, and puts off until later any finalizer that comes due meanwhile.
 * @param {() => void} wait
 */
export function withoutFinalizers(wait) {
  isWaiting = true;
  try {
    wait();
  } finally {
    isWaiting = false;
  }
}
