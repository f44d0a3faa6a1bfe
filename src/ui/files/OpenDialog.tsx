export default function OpenDialog() {
  return null;
}
