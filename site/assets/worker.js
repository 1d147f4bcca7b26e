// Runs the Python engine under Pyodide. The first message says where things are; the rest are
// passed to academie.publish.table.requests, and each gets one answer.
let table;

async function load({ pyodide, engine, rules }) {
  importScripts(`${pyodide}pyodide.js`);
  const [python, archive] = await Promise.all([loadPyodide({ indexURL: pyodide }), fetch(engine)]);
  if (!archive.ok) throw new Error(`${engine} is missing`);
  python.unpackArchive(await archive.arrayBuffer(), "zip");
  return python.pyimport("academie.publish.table.requests").Table(JSON.stringify(rules));
}

self.onmessage = async ({ data }) => {
  if (!table) {
    table = load(data);
    return;
  }
  try {
    postMessage(JSON.parse((await table).answer(JSON.stringify(data))));
  } catch (error) {
    const message = `the engine has failed: ${String(error.message).trim().split("\n").at(-1)}`;
    postMessage({ faults: [{ message, hint: "Load the page again." }] });
  }
};
