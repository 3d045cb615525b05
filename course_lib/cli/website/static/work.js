// The student's work: the lines of course-progress.jsonl, kept in this browser.
// Each line is a key of its own, so two tabs never write over each other, and a file
// that is loaded twice adds nothing.

const work = (() => {
  const PREFIX = "linear-regression-course/1/";
  const unstored = new Set(); // lines that the browser would not take

  function stored() {
    try {
      return Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    } catch {
      return [];
    }
  }

  /** Whether what is typed now will still be here after a reload. */
  function isKept() {
    try {
      localStorage.setItem(PREFIX.slice(0, -1), " ".repeat(2000));
      localStorage.removeItem(PREFIX.slice(0, -1));
      return unstored.size === 0;
    } catch {
      return false;
    }
  }

  /** Oldest first. */
  function records() {
    const keys = new Set([...stored(), ...unstored]);
    const all = [...keys].map((key) => JSON.parse(key.slice(PREFIX.length)));
    return all.sort((a, b) => (a.time > b.time) - (a.time < b.time));
  }

  /** `replaced` is an earlier state of the same draft. */
  function add(added, replaced) {
    const keys = added.map((record) => PREFIX + JSON.stringify(record));
    const old = PREFIX + JSON.stringify(replaced);
    unstored.delete(old);
    for (const key of keys) unstored.add(key);
    try {
      for (const key of unstored) {
        localStorage.setItem(key, "");
        unstored.delete(key);
      }
      if (!keys.includes(old)) localStorage.removeItem(old);
    } catch {} // isKept() now says so
    dispatchEvent(new Event("work"));
  }

  const log = () => records().map((record) => `${JSON.stringify(record)}\n`).join("");

  addEventListener("storage", () => dispatchEvent(new Event("work")));
  addEventListener("pageshow", () => dispatchEvent(new Event("work")));
  return { isKept, records, add, log };
})();
