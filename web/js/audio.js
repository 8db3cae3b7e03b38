// Pip's voice and the game's chimes, both made on the device.

/** Notes in hertz. Each tune is over in a third of a second, before any words begin. */
const TUNES = {
  flip: [330],
  war: [294, 294, 392],
  win: [523, 659],
  give: [440, 392],
  cheer: [523, 659, 784],
};
const NOTE = 0.08;
const LONGEST_SPEECH = 30_000;

/** @type {AudioContext | undefined} */
let context;
/** @type {Promise<unknown>} */
let speech = Promise.resolve();
let warm = false;

/** A voice that is not local would send the words to a server. */
export function localVoice() {
  const voices = globalThis.speechSynthesis?.getVoices() ?? [];
  const usable = voices.filter((voice) => voice.localService && voice.lang.startsWith("en"));
  return usable.find((voice) => voice.default) ?? usable[0];
}

/** @param {string} words */
export function speak(words) {
  const voice = localVoice();
  if (!voice) return;
  const utterance = new SpeechSynthesisUtterance(words);
  Object.assign(utterance, { voice, lang: voice.lang, pitch: 1.2 });
  speech = new Promise((resolve) => {
    utterance.onend = utterance.onerror = resolve;
    setTimeout(resolve, LONGEST_SPEECH); // some browsers never report the end
  });
  speechSynthesis.cancel();
  speechSynthesis.speak(utterance);
}

export const hush = () => globalThis.speechSynthesis?.cancel();
export const speechEnd = () => speech;

/**
 * iOS makes no sound that did not start from a press, and a flip's words come on a timer.
 * @param {{ voice: boolean, sound: boolean }} wanted
 */
export function warmUp({ voice, sound }) {
  if (voice && !warm) speak("");
  warm ||= voice;
  if (sound) openContext();
}

function openContext() {
  context ??= new AudioContext();
  context.resume();
  return context;
}

/** @param {keyof typeof TUNES} tune */
export function chime(tune) {
  const audio = openContext();
  TUNES[tune].forEach((frequency, beat) => {
    const start = audio.currentTime + beat * NOTE;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0, start).linearRampToValueAtTime(0.16, start + 0.015);
    volume.gain.exponentialRampToValueAtTime(0.001, start + 2 * NOTE);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 2 * NOTE);
  });
}
