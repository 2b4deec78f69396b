// Lets a page stop a search in a shared worker, which it cannot terminate, and which hears no message while it searches.
// The page owns a `blob:` address, the lease. It revokes that to stop the worker, as the browser does if the page goes.

const CHECK_MS = 100;
/** Python looks for signals so often that reading the clock each time would slow it down. */
const LOOKS_PER_CLOCK = 64;
const SIGINT = 2;

/** @type {string | null} Null while no request is running, since the worker may then be between two pages. */
let lease = null;
let checkedAt = 0;
let looks = 0;

/** @param {string | null} address The lease of the page whose request is beginning, or null when that has ended. */
export function holdLease(address) {
  lease = address;
  checkedAt = performance.now();
}

/** For Pyodide's `setInterruptBuffer`. Once the lease has gone, it interrupts Python and closes the worker. */
export const interrupts = {
  get 0() {
    if (++looks % LOOKS_PER_CLOCK || performance.now() < checkedAt + CHECK_MS || !lease) return 0;
    checkedAt = performance.now();
    if (isHeld(lease)) return 0;
    close();
    return SIGINT;
  },
  set 0(_) {},
};

/** @param {string} address */
function isHeld(address) {
  try {
    // Only a synchronous request can be answered while Python is running.
    const request = new XMLHttpRequest();
    request.open("GET", address, false);
    request.send();
    return true;
  } catch {
    return false;
  }
}
