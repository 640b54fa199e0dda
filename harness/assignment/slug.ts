const LONGEST_SLUG = 60;

/** An id made from a title or a folder's name. It is empty if that has no Latin letter or digit. */
export function slugOf(title: string): string {
  const unaccented = title.normalize("NFD").replaceAll(/\p{M}/gu, "").toLowerCase().slice(0, LONGEST_SLUG);
  return (unaccented.match(/[a-z0-9]+/g) ?? []).join("-");
}
