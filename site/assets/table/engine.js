// Requests to the engine, which runs in a worker and answers them in order.
import { $ } from "./dom.js";

export const data = JSON.parse($("game-data").textContent);
const worker = new Worker(new URL("../worker.js", import.meta.url));
const waiting = [];
worker.onmessage = ({ data: answer }) => waiting.shift()(answer);
worker.postMessage({ ...data, pyodide: new URL(data.pyodide, location).href, engine: new URL(data.engine, location).href });

export const isBusy = () => waiting.length > 0;

export async function ask(verb, given = null) {
  $("play").ariaBusy = true;
  const answer = await new Promise((resolve) => {
    waiting.push(resolve);
    worker.postMessage([verb, given]);
  });
  $("play").ariaBusy = isBusy();
  return answer;
}
