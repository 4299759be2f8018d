// Plays the sounds that the game has made.

/** @type {AudioContext | undefined} */
let speaker;

/** @type {import("./game.js").Page["play"]} */
export function play(samples, sampleRate) {
  // A browser allows no sound before a gesture, and would save it up.
  if (navigator.userActivation?.hasBeenActive === false) return;
  speaker ??= new AudioContext();
  const buffer = new AudioBuffer({ length: samples.length, sampleRate });
  buffer.getChannelData(0).set(samples);
  const source = new AudioBufferSourceNode(speaker, { buffer });
  source.connect(speaker.destination);
  source.start();
  void speaker.resume();
}

// Safari counts only the end of a touch as a gesture.
addEventListener("touchend", () => void speaker?.resume());
