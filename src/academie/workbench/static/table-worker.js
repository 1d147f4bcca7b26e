// Stands in for the site's worker, and passes the play page's requests to the server's engine.
let table;
let queue = Promise.resolve();

async function post(verb, given) {
  const response = await fetch(`/api/${verb}`, { method: "POST", headers: { "X-Academie": "1" }, body: JSON.stringify(given) });
  const answer = await response.json();
  if (!response.ok) throw new Error(answer.faults[0].message);
  return answer;
}

async function pass(request) {
  try {
    const { answer } = await post("play", { ...(await table), request: JSON.stringify(request) });
    postMessage(JSON.parse(answer));
  } catch (error) {
    postMessage({ faults: [{ message: `the workbench did not answer: ${error.message}`, hint: "Open the game again." }] });
  }
}

self.onmessage = ({ data }) => {
  if (table) queue = queue.then(() => pass(data));
  else table = post("open_table", { rules: JSON.stringify(data.rules) });
};
