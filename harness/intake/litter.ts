/** What an operating system, an IDE or a build leaves behind. */
const LITTER_FOLDER =
  /^(\..*|__MACOSX|__pycache__|node_modules|venv|dist|coverage|Debug|Release|CMakeFiles|cmake-build-.*|.*\.dSYM)$/;
const LITTER_FILE = /^\.|^(Thumbs\.db|desktop\.ini)$|\.(o|obj|exe|out|pdb|ilk|gch|pyc|class)$/i;

export function isLitter(name: string, isFolder: boolean): boolean {
  return (isFolder ? LITTER_FOLDER : LITTER_FILE).test(name);
}
