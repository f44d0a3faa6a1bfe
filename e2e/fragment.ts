/** The plain link form, as a notebook would write it. */
export function fragmentOf(scene, view?) {
  const encode = (value) => encodeURIComponent(JSON.stringify(value));
  return `#scene=${encode(scene)}${view ? `&view=${encode(view)}` : ""}`;
}
