export default function EarlierDialog() {
  return null;
}
