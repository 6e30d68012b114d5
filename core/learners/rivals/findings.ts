export interface RivalFindings {
  /** mgl: the changes it met, the rules it formed, and those that can ever win, which it keeps. */
  generalisation: { changes: number; formed: number; kept: number };
  /** ostia: the states of the prefix tree, and those left after merging. */
  transducer: { treeStates: number; states: number };
}
