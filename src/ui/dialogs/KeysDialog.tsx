export default function KeysDialog() {
  return null;
}
