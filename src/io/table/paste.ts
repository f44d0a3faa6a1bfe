/** Whether pasted text may be points or a scene: several lines, JSON, or on one line two tuples, a matrix or TeX. */
export const mayHoldPoints = (text: string) =>
  /\S\s*[\r\n]\s*\S|^\s*[[{]|\\begin\{|\[[^;[\]]*\d\s*;[^[\]]*\d/.test(text.slice(0, 5000)) ||
  (text.slice(0, 5000).match(/[([⟨][^()[\]⟨⟩]{0,40}\d[,;\s][^()[\]⟨⟩]{0,40}\d[^()[\]⟨⟩]{0,40}[)\]⟩]/g)
    ?.length ?? 0) > 1;
