/** What an operating system, an IDE or a build leaves behind. */
const LITTER_FOLDER =
  /^(\..*|__MACOSX|__pycache__|node_modules|venv|site-packages|dist|coverage|Debug|Release|ipch|CMakeFiles|cmake-build-.*|.*\.dSYM)$/;
const LITTER_FILE = /^\.|^~\$|~$|^#.*#$|^(Thumbs\.db|desktop\.ini)$|\.(o|obj|exe|out|pdb|ilk|gch|pch|pyc|class)$/i;
/** Marks a Python environment or a CMake build, whatever its folder is called. */
export const GENERATED_FOLDER_MARKS = ["pyvenv.cfg", "CMakeCache.txt"];

export function isLitter(name: string, isFolder: boolean): boolean {
  return (isFolder ? LITTER_FOLDER : LITTER_FILE).test(name);
}

/** What the operating system put among a class's folders. A student may be called "Debug". */
export function isSystemLitter(name: string): boolean {
  return /^\.|^(__MACOSX|Thumbs\.db|desktop\.ini)$/i.test(name);
}
