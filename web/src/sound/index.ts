import { settings } from "../state/session";
import { NEW_GAME, type Note, WIN } from "./melodies";

const WIN_VIBRATION_MS = 100;

let context: AudioContext | undefined;
let knock: AudioBuffer | undefined;

/** Before the first touch a browser would hold a sound back and play it at the wrong moment. */
const touched = () => navigator.userActivation?.hasBeenActive ?? true;

function speaker(): AudioContext | undefined {
  if (!settings.value.sound || !touched() || !("AudioContext" in window)) return undefined;
  context ??= new AudioContext();
  // After a call or a locked screen, iOS leaves it "interrupted".
  if (context.state !== "running") void context.resume();
  return context;
}

/** Each note is plucked, and rings on a little under the next. */
function playMelody(notes: readonly Note[]): void {
  const audio = speaker();
  if (!audio) return;
  const now = audio.currentTime + 0.03;
  for (const { hertz, start, seconds } of notes) {
    const [from, until] = [now + start, now + start + seconds * 2];
    const string = new OscillatorNode(audio, { type: "triangle", frequency: hertz });
    const loudness = new GainNode(audio, { gain: 0 });
    loudness.gain.setValueAtTime(0, from).linearRampToValueAtTime(0.22, from + 0.008);
    loudness.gain.exponentialRampToValueAtTime(0.001, until);
    string.connect(loudness).connect(audio.destination);
    string.start(from);
    string.stop(until);
  }
}

/** Wood on wood: a few partials that are not in tune and die at once. */
function woodenKnock({ sampleRate }: AudioContext): AudioBuffer {
  const buffer = new AudioBuffer({ length: Math.round(sampleRate * 0.06), sampleRate });
  const partial = (time: number, hertz: number, decay: number) =>
    Math.sin(2 * Math.PI * hertz * time) * Math.exp(-decay * time);
  const samples = buffer.getChannelData(0);
  for (let index = 0; index < samples.length; index++) {
    const time = index / sampleRate;
    samples[index] =
      0.13 * partial(time, 620, 110) + 0.07 * partial(time, 1370, 190) + 0.04 * partial(time, 2480, 380);
  }
  return buffer;
}

export function soundMove(): void {
  const audio = speaker();
  if (!audio) return;
  knock ??= woodenKnock(audio);
  const source = new AudioBufferSourceNode(audio, {
    buffer: knock,
    playbackRate: 0.94 + Math.random() * 0.12,
  });
  source.connect(audio.destination);
  source.start();
}

export function soundNewGame(): void {
  playMelody(NEW_GAME);
}

export function soundWin(): void {
  playMelody(WIN);
  if (settings.value.vibration && touched()) navigator.vibrate?.(WIN_VIBRATION_MS);
}
