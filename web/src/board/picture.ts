import { signal } from "@preact/signals";
import { openDB } from "idb";

const STORE = "picture";
const KEY = "chosen";
/** A phone's photograph is far larger than any board needs. */
const LONGEST_SIDE = 1600;

export interface Picture {
  url: string;
  /** Width divided by height. */
  aspect: number;
}

interface Stored {
  image: Blob;
  aspect: number;
}

/** The player's own picture for the tiles. It never leaves the device. */
export const picture = signal<Picture | null>(null);

const database = () =>
  openDB("huarong-picture", 1, { upgrade: (created) => created.createObjectStore(STORE) });

function show({ image, aspect }: Stored): void {
  if (picture.value) URL.revokeObjectURL(picture.value.url);
  picture.value = { url: URL.createObjectURL(image), aspect };
}

/** Rejects when the file is no image. */
export async function choosePicture(file: Blob): Promise<void> {
  const bitmap = await createImageBitmap(file);
  const scale = Math.min(1, LONGEST_SIDE / Math.max(bitmap.width, bitmap.height));
  const canvas = new OffscreenCanvas(Math.ceil(bitmap.width * scale), Math.ceil(bitmap.height * scale));
  canvas.getContext("2d")?.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
  const image = await canvas.convertToBlob({ type: "image/webp", quality: 0.9 });
  const stored = { image, aspect: canvas.width / canvas.height };
  show(stored);
  // Where the browser keeps no data, the picture still lasts for this visit.
  await database()
    .then((opened) => opened.put(STORE, stored, KEY))
    .catch(() => undefined);
}

/** Loads the picture that was chosen earlier, if there is one. */
export async function hasPicture(): Promise<boolean> {
  if (!picture.value) {
    const stored: Stored | undefined = await database()
      .then((opened) => opened.get(STORE, KEY))
      .catch(() => undefined);
    if (stored) show(stored);
  }
  return picture.value !== null;
}
