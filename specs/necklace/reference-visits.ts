/** What both references visit, by the position that a method must reach. `fairmark verify necklace` holds these to real runs. */
export const referenceVisits = {
  size: { 1: 0 },
  addFirstBead: { 1: 0 },
  getBead: { 4: 3, 31: 30, 57: 56 },
  addLastBead: { 60: 1 },
  addBead: { 6: 6, 30: 30, 57: 57, 60: 60 },
  removeBead: { 30: 28, 57: 55 },
};
