import { useEffect } from "preact/hooks";
import type { PuzzleInfo } from "../api/types";
import type { Picture } from "../board/Tile";
import { hasPicture, picture } from "../state/picture";

/** The picture for the tiles, if the puzzle asks for one and this device has it. */
export function usePicture({ picture: wanted }: PuzzleInfo): Picture | null {
  useEffect(() => {
    if (wanted) void hasPicture();
  }, [wanted]);
  return wanted ? picture.value : null;
}
