/** The build writes `release.js`. A pack's size is in bytes, as it is sent. */
export type Pack = { file: string; size: number };

export const release: {
  packs: Pack[];
  /** By the name of the one file that each holds. */
  engineFiles: Record<string, Pack>;
  lab: Pack;
  typesetter: Pack;
  /** The answers that were made with the site, by address. */
  ready: Record<string, { file: string; headers: Record<string, string> }>;
};
