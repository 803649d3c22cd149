/** This version's own folder. */
declare const FOLDER: string;
/** Each file's hash. One with none is not fetched ahead, but is kept if it is there. */
declare const FILES: Record<string, string>;
