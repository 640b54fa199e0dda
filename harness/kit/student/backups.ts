/** What editors, `patch` and git leave beside a file. A starter is often the answer cut down, so these often hold it. */
const BACKUP =
  /~$|^~\$|^#.*#$|\.(bak|bkp|backup|orig|old|rej|save|sw[a-p]|tmp)[._-]?\d*(\.|$)|_(BACKUP|BASE|LOCAL|REMOTE)_\d+\.|( -)? copy( \(?\d+\)?)?\.|conflicted copy|___jb_\w+___$/i;

/** Whether the file at this path, or a folder on the way to it, is one. */
export function isBackup(file: string): boolean {
  return file.split("/").some((name) => BACKUP.test(name));
}
