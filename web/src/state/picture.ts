import { computed, signal } from "@preact/signals";
import { openDB } from "idb";
import type { Picture } from "../board/Tile";
import { player, session } from "./session";

/** Holds a picture under each player's id. */
const STORE = "picture";
/** The first release kept one picture for all players. It still serves those who have none. */
const SHARED_KEY = "chosen";
/** A phone's photograph is far larger than any board needs. */
const LONGEST_SIDE = 1600;

interface Stored {
  /** Bytes, since WebKit's private windows store no Blob. Only the shared picture is one. */
  image: ArrayBuffer | Blob;
  type?: string;
  aspect: number;
}

const loaded = signal<Record<string, Picture | undefined>>({});

/** The player's own picture for the tiles. It never leaves the device. */
export const picture = computed(() => loaded.value[player.value.id] ?? null);

const database = () =>
  openDB("huarong-picture", 1, { upgrade: (created) => created.createObjectStore(STORE) });

/** Where a player's picture may be, their own choice first. */
const ownKeys = () => [player.value.id, ...session.value.aliases];

function show(id: string, { image, type, aspect }: Stored): void {
  const before = loaded.value[id];
  if (before) URL.revokeObjectURL(before.url);
  loaded.value = { ...loaded.value, [id]: { url: URL.createObjectURL(new Blob([image], { type })), aspect } };
}

/** Rejects when the file is no image. */
export async function choosePicture(file: Blob): Promise<void> {
  const { id } = player.value;
  const bitmap = await createImageBitmap(file);
  const scale = Math.min(1, LONGEST_SIDE / Math.max(bitmap.width, bitmap.height));
  const canvas = new OffscreenCanvas(Math.ceil(bitmap.width * scale), Math.ceil(bitmap.height * scale));
  canvas.getContext("2d")?.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
  const blob = await canvas.convertToBlob({ type: "image/webp", quality: 0.9 });
  const stored = { image: await blob.arrayBuffer(), type: blob.type, aspect: canvas.width / canvas.height };
  // Where the browser keeps no data, the picture still lasts for this visit.
  await database()
    .then((opened) => opened.put(STORE, stored, id))
    .catch(() => undefined);
  show(id, stored);
}

/** Loads the picture that the player chose earlier, if there is one. */
export async function hasPicture(): Promise<boolean> {
  const [{ id }, keys] = [player.value, [...ownKeys(), SHARED_KEY]];
  if (!loaded.value[id]) {
    const found: (Stored | undefined)[] = await database()
      .then((opened) => Promise.all(keys.map((key) => opened.get(STORE, key))))
      .catch(() => []);
    const stored = found.find(Boolean);
    if (stored && !loaded.value[id]) show(id, stored);
  }
  return loaded.value[id] !== undefined;
}

export async function deletePicture(): Promise<void> {
  const keys = ownKeys();
  await database()
    .then((opened) => Promise.all(keys.map((key) => opened.delete(STORE, key))))
    .catch(() => undefined);
}
