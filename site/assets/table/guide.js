// A guided deal: play waits at each rule that the reader has not met, and shows its passage.
let met = null;
let steps = [];

export const isGuiding = () => met !== null;
export const currentStep = () => steps[0];

export function stopGuiding() {
  met = null;
  steps = [];
}

export function nextStep() {
  steps.shift();
}

/** At the start, all of the deal so far is new. The guide ends with the deal. */
export function noteScene(scene, story, starting = false) {
  if (starting) met = new Set();
  if (!met) return;
  const events = story.filter((line) => (starting ? line.deal === scene.deal || scene.deal === 1 : line.fresh));
  const moves = scene.offers.map((offer) => ({ ...offer, text: `You may ${offer.words}${offer.moves ? "" : " …"}` }));
  steps = [...events, ...moves].filter(({ clause }) => !met.has(clause) && met.add(clause));
  if (scene.result) met = null;
}
