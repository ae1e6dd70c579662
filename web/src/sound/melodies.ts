export interface Note {
  hertz: number;
  /** In seconds from the start of the melody. */
  start: number;
  seconds: number;
}

/** Semitones above C. */
const [C, E, G, B] = [0, 4, 7, 11];
/** In beats. */
const [SIXTEENTH, EIGHTH] = [0.25, 0.5];

function melody(beatsPerMinute: number, octave: number, notes: [pitch: number, beats: number][]): Note[] {
  let end = 0;
  return notes.map(([pitch, beats]) => {
    const [start, seconds] = [end, (beats * 60) / beatsPerMinute];
    end += seconds;
    return { hertz: 440 * 2 ** (octave - 4 + (pitch - 9) / 12), start, seconds };
  });
}

export const NEW_GAME = melody(100, 5, [
  [G, SIXTEENTH],
  [G, SIXTEENTH],
  [B, SIXTEENTH],
  [G, EIGHTH],
]);

export const WIN = melody(
  110,
  4,
  [C, E, G, E, G].map((pitch) => [pitch, SIXTEENTH]),
);
