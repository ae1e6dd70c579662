import type { ExportFile } from "../api/types";

export function download({ filename, media_type, text }: ExportFile): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: media_type }));
  link.download = filename;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** The file's own bytes, so that the engine can tell its encoding. */
export function base64(file: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}
