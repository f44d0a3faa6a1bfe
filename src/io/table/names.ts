// What a column's name says of its part. Names are compared without regard to case, accents or punctuation.

const wordsOf = (name: string) =>
  name
    .replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2")
    .normalize("NFKD")
    .toLowerCase()
    .replace(/\p{M}/gu, "")
    .match(/[\p{L}\p{N}#]+/gu) ?? [];

export const nameKey = (name: string) => wordsOf(name).join("");

const labelWords = new Set(
  (
    "label labels class classes target species category outcome diagnosis variety response group type cluster " +
    "klasse classe clase etiquette etiqueta espece especie kategorie categoria categorie gruppe"
  ).split(" "),
);

export const isLabelName = (name: string) => labelWords.has(nameKey(name));
/** Also the names that mathematics gives it, which elsewhere may be a coordinate's. */
export const namesLabel = (name: string) => isLabelName(name) || /^y(i|s|train)?$/.test(nameKey(name));
export const mentionsLabel = (name: string) => wordsOf(name).some((word) => labelWords.has(word));

export function isIdName(name: string): boolean {
  const words = wordsOf(name);
  return (
    words.at(-1) === "id" ||
    words[0] === "id" ||
    /^(#|idx|index|key|uuid|no|nr|unnamed\d+|rowid|rownames?|(row|line|obs|observation|sample|case|record|serial|subject|patient|s|sr|sl)(#|no|nr|num|number|id|index|codenumber)|row|obs)$/.test(
      words.join(""),
    )
  );
}
